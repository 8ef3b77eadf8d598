import { pqSimdError } from '../errors.js';

/** What a file in js/wasm/ exports: the module in base64. */
export type ModuleSource = string;

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function compile(source: ModuleSource): WebAssembly.Module {
  if (typeof WebAssembly === 'undefined') {
    throw pqSimdError(
      'NO_WEBASSEMBLY',
      'pq-simd needs WebAssembly, which is missing or turned off here.',
    );
  }
  const bytes = decode(source);
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    // A policy blocks compiling but not validating.
    if (!WebAssembly.validate(bytes)) {
      throw pqSimdError('NO_SIMD', 'pq-simd needs WebAssembly SIMD, which this engine lacks.', {
        cause,
      });
    }
    throw pqSimdError(
      'WEBASSEMBLY_BLOCKED',
      "Compiling WebAssembly is blocked here. Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy.",
      { cause },
    );
  }
}
