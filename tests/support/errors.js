import { expect } from 'vitest';

/** Matches an error of this package, for toThrow(). */
export const pqError = (code, message = /./) =>
  expect.objectContaining({ name: 'PqSimdError', code, message: expect.stringMatching(message) });
