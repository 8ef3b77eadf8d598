import { compile, compileInBackground, type ModuleSource } from './compile.js';
import { Frame } from './frame.js';

/** The modules that this program has imported, less those that its bundler left out. */
export const importedModules: WasmModule<unknown>[] = [];

/** One family's WebAssembly, compiled on first use. */
export class WasmModule<Functions> {
  readonly #source: ModuleSource;
  #compiled: WebAssembly.Module | undefined;
  #frame: Frame<Functions> | undefined;

  constructor(source: ModuleSource) {
    this.#source = source;
    importedModules.push(this);
  }

  /** Does ahead of time, and off this thread, what the first call would do. */
  async precompile(): Promise<void> {
    this.#compiled ??= await compileInBackground(this.#source);
    this.#frame ??= new Frame<Functions>(await WebAssembly.instantiate(this.#compiled));
  }

  /** Reads the start of a scheme's C record: `pqs_mlkem768` for "ML-KEM-768". */
  readRecord<Field extends string>(
    name: string,
    fields: readonly Field[],
  ): Record<Field | 'address', number> {
    return this.call((frame) => {
      const address = frame.addressOf(`pqs_${name.replaceAll('-', '').toLowerCase()}`);
      return { ...frame.readRecord(address, fields), address };
    });
  }

  /**
   * Runs `body` and wipes the memory it used. It must not run the caller's code, call this method
   * again or throw for a bad input: return a status, and throw afterwards.
   */
  call<Result>(body: (frame: Frame<Functions>) => Result): Result {
    this.#compiled ??= compile(this.#source);
    const frame = this.#frame ?? new Frame<Functions>(new WebAssembly.Instance(this.#compiled));
    // A trap skips the C code's wiping and leaves its stack pointer lowered, so the instance is kept
    // only when the call returns.
    this.#frame = undefined;
    try {
      const result = body(frame);
      frame.clear();
      this.#frame = frame;
      return result;
    } catch (error) {
      frame.erase();
      throw error;
    }
  }
}
