import { beforeAll, expect, test } from 'vitest';
import { run } from '../support/run.js';
import { build } from '../support/cmake.js';
import { programsIn } from './programs.js';

const EFFORT = process.env.PQ_SIMD_LONG ? ['-max_total_time=600'] : ['-seed=1', '-runs=3000'];

// An input that fails is saved beside its program. Pass it as the argument to run it again.
const fuzz = (path, options) =>
  run([path, `-artifact_prefix=${path}-`, '-len_control=0', ...options]);

const programs = programsIn('fuzz');

beforeAll(() => build('sanitize', 'fuzz'));

test.for(programs.filter(({ name }) => name !== 'planted'))(
  'the decoders of $name agree with plain arithmetic',
  ({ path }) => {
    expect(() => fuzz(path, EFFORT)).not.toThrow();
  },
);

test('finds a decoder that is wrong for one value', () => {
  const { path } = programs.find(({ name }) => name === 'planted');
  expect(() => fuzz(path, ['-seed=1', '-runs=1000000', '-max_len=4'])).toThrow(/failed: decode/);
});
