import { beforeAll, expect, test } from 'vitest';
import { run } from '../support/run.js';
import { build } from '../support/cmake.js';
import { programsIn } from './programs.js';

beforeAll(() => build('sanitize', 'bounds'));

test.for(programsIn('bounds'))('no input overflows the transforms of $name', ({ path }) => {
  expect(() => run([path])).not.toThrow();
});

test('finds a dropped reduction', () => {
  const { path } = programsIn('bounds').find(({ name }) => name === 'mlkem');
  expect(() => run([path], { env: { DROP_REDUCTION: '1' } })).toThrow(/overflow: \d+ in 16 bits/);
});
