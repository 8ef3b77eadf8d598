import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { build } from '../support/cmake.js';
import { PROCESSORS } from '../support/processors.js';
import { run } from '../support/run.js';
import { startRunner } from './native/target.js';
import { describeSecrecy } from './suite.js';

describe.for(PROCESSORS)('$name', (processor) => {
  let runner;
  beforeAll(() => {
    build(processor.preset, 'trace_runner', 'trace_plugin');
    runner = startRunner(processor);
  });
  afterAll(() => runner?.stop());

  describeSecrecy((id) => runner.targetFor(id), { deep_stack: /stack beyond/ });
});

// A trace shows no operands. So the library has no integer division at all, whose time they decide.
describe.for([...new Set(PROCESSORS.map(({ preset }) => preset))])('the %s build', (preset) => {
  const divides = (path) =>
    /\t(i?div[bwlq]|[su]div)\t/.test(run(['llvm-objdump-22', '-d', '--no-show-raw-insn', path]));

  test('has no division', () => expect(divides(`build/${preset}/libpq_simd.a`)).toBe(false));

  test('finds the planted division', () => {
    expect(divides(`build/${preset}/tests/safety/CMakeFiles/trace_runner.dir/planted.c.o`)).toBe(
      true,
    );
  });
});
