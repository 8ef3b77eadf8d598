import { afterAll, beforeAll } from 'vitest';
import { build } from '../support/cmake.js';
import { startRunner } from './neon/target.js';
import { describeSecrecy } from './suite.js';

let runner;

beforeAll(() => {
  build('neon', 'trace_runner', 'trace_plugin');
  runner = startRunner();
});
afterAll(() => runner?.stop());

describeSecrecy((id) => runner.targetFor(id), { deep_stack: /stack beyond/ });
