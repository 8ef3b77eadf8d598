import { pqSimdError, type PqSimdError } from '../errors.js';

/** What a file in js/wasm/ exports: the module in hex or, in the workerd build, compiled. */
export type ModuleSource = string | WebAssembly.Module;

// Uint8Array.fromHex is too new. This runs once, before any optimizer does, so few steps matter most.
function decode(hex: string): Uint8Array<ArrayBuffer> {
  const words = new DataView(new ArrayBuffer(hex.length / 2 + 3));
  const padded = `${hex}000000`;
  for (let index = 0; index < hex.length; index += 8) {
    words.setUint32(index / 2, parseInt(padded.slice(index, index + 8), 16));
  }
  return new Uint8Array(words.buffer, 0, hex.length / 2);
}

function explainFailure(bytes: Uint8Array<ArrayBuffer>, cause: unknown): PqSimdError {
  if (typeof WebAssembly === 'undefined') {
    return pqSimdError(
      'NO_WEBASSEMBLY',
      'pq-simd needs WebAssembly, which is missing or turned off here.',
    );
  }
  // A policy blocks compiling but not validating.
  if (!WebAssembly.validate(bytes)) {
    return pqSimdError('NO_SIMD', 'pq-simd needs WebAssembly SIMD, which this engine lacks.', {
      cause,
    });
  }
  return pqSimdError(
    'WEBASSEMBLY_BLOCKED',
    "Compiling WebAssembly is blocked here. Add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy.",
    { cause },
  );
}

export function compile(source: ModuleSource): WebAssembly.Module {
  if (typeof source !== 'string') return source;
  const bytes = decode(source);
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw explainFailure(bytes, cause);
  }
}

export async function compileInBackground(source: ModuleSource): Promise<WebAssembly.Module> {
  if (typeof source !== 'string') return source;
  const bytes = decode(source);
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw explainFailure(bytes, cause);
  }
}
