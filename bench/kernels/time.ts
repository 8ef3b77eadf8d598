// Times the kernels of one module. This runs in any engine.
import { measure, type Effort } from '../measure.js';

export interface KernelResult {
  readonly family: string;
  readonly kernel: string;
  readonly nanoseconds: number;
}

interface KernelExports {
  readonly memory: WebAssembly.Memory;
  kernel_name(index: number): number;
  kernel_repeat(index: number, count: number): void;
}

// Spreads the cost of entering WebAssembly.
const REPEATS = 32;

export async function timeKernels(
  family: string,
  wasm: BufferSource,
  effort: Effort,
): Promise<KernelResult[]> {
  const exports = new WebAssembly.Instance(new WebAssembly.Module(wasm))
    .exports as unknown as KernelExports;
  const memory = new Uint8Array(exports.memory.buffer);
  const names: string[] = [];
  for (let start; (start = exports.kernel_name(names.length));) {
    names.push(String.fromCharCode(...memory.subarray(start, memory.indexOf(0, start))));
  }
  const operations = names.map((_, index) => (): void => {
    exports.kernel_repeat(index, REPEATS);
  });
  const times = await measure(operations, effort);
  return names.map((kernel, index) => ({
    family,
    kernel,
    nanoseconds: (1000 * (times[index] ?? NaN)) / REPEATS,
  }));
}
