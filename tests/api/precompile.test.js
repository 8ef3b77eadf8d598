import { createRequire } from 'node:module';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pqError } from '../support/errors.js';

const require = createRequire(import.meta.url);
let precompile, mlKem768;

// A copy of the package that has compiled nothing yet.
beforeEach(() => {
  for (const path of Object.keys(require.cache)) {
    if (/dist.cjs/.test(path)) delete require.cache[path];
  }
  ({ precompile } = require('pq-simd/precompile'));
  ({ mlKem768 } = require('pq-simd/ml-kem'));
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function expectExchange({ publicKey, privateKey } = mlKem768.generateKeyPair()) {
  const { ciphertext, sharedSecret } = publicKey.encapsulate();
  expect(privateKey.decapsulate(ciphertext)).toEqual(sharedSecret);
}

test('compiles what was imported, once, and leaves nothing for the first use', async () => {
  const [compile, ...blocking] = ['compile', 'Module', 'Instance'].map((name) =>
    vi.spyOn(WebAssembly, name),
  );
  await precompile();
  await precompile();
  expectExchange();
  expect(compile).toHaveBeenCalledTimes(1);
  for (const spy of blocking) expect(spy).not.toHaveBeenCalled();
});

test('a scheme can be used while it runs', async () => {
  const pending = precompile();
  const pair = mlKem768.generateKeyPair();
  await pending;
  expectExchange(pair);
});

const compile = () => Promise.reject(new Error('refused'));

test.for([
  ['NO_WEBASSEMBLY', undefined],
  ['NO_SIMD', { compile, validate: () => false }],
  ['WEBASSEMBLY_BLOCKED', { compile, validate: () => true }],
])('rejects with %s, and does not remember it', async ([code, engine]) => {
  vi.stubGlobal('WebAssembly', engine);
  await expect(precompile()).rejects.toEqual(pqError(code));
  vi.unstubAllGlobals();
  expectExchange();
});
