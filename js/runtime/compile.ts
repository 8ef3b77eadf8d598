import { pqSimdError, type PqSimdError } from '../errors.js';

/** What a file in js/wasm/ exports: the module's bytes as JSON or, in the workerd build, compiled. */
export type ModuleSource = string | WebAssembly.Module;

const decode = (json: string): Uint8Array<ArrayBuffer> =>
  new Uint8Array(JSON.parse(json) as number[]);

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
