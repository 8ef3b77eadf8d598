import { createRequire } from 'node:module';
import { afterEach, expect, test, vi } from 'vitest';
import { pqError } from '../support/errors.js';

const require = createRequire(import.meta.url);

/** A copy of the package that has not compiled its module yet. */
function freshScheme() {
  for (const path of Object.keys(require.cache)) {
    if (/dist.cjs/.test(path)) delete require.cache[path];
  }
  return require('pq-simd/ml-kem').mlKem768;
}

function refuseToCompile() {
  throw new WebAssembly.CompileError('refused');
}

afterEach(() => vi.unstubAllGlobals());

test.for([
  ['NO_WEBASSEMBLY', 'WebAssembly', undefined],
  ['NO_SIMD', 'SIMD', { Module: refuseToCompile, validate: () => false }],
  ['WEBASSEMBLY_BLOCKED', 'wasm-unsafe-eval', { Module: refuseToCompile, validate: () => true }],
])('%s is thrown on first use, and is not remembered', ([code, message, engine]) => {
  vi.stubGlobal('WebAssembly', engine);
  const scheme = freshScheme();
  expect(() => scheme.generateKeyPair()).toThrow(pqError(code, message));
  vi.unstubAllGlobals();
  expect(scheme.generateKeyPair().publicKey.toBytes()).toHaveLength(1184);
});
