import type { Bytes } from '../inputs.js';

const ALIGNMENT = 16;

const align = (address: number): number => (address + ALIGNMENT - 1) & -ALIGNMENT;

/**
 * An instance's memory, as one call sees it: the stack, then the tables, then the call's arguments
 * and results in the order they were added, and then its workspace.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- exports are untyped
export class Frame<Functions> {
  readonly functions: Functions;
  readonly #exports: WebAssembly.Exports;
  readonly #memory: Uint8Array<ArrayBuffer>;
  readonly #words: DataView;
  readonly #stackEnd: number;
  readonly #start: number;
  #end: number;

  constructor({ exports }: WebAssembly.Instance) {
    this.functions = exports as Functions;
    this.#exports = exports;
    this.#memory = new Uint8Array((exports.memory as WebAssembly.Memory).buffer);
    this.#words = new DataView(this.#memory.buffer);
    this.#stackEnd = this.addressOf('__stack_high');
    this.#start = this.#end = align(this.addressOf('__heap_base'));
  }

  /** All the memory that is left, so ask for it last. The C code wipes what it uses. */
  get workspace(): number {
    return this.#end;
  }

  addressOf(symbol: string): number {
    return (this.#exports[symbol] as WebAssembly.Global).value as number;
  }

  /** Reads a C record that starts with word-sized fields. */
  readRecord<Field extends string>(
    address: number,
    fields: readonly Field[],
  ): Record<Field, number> {
    const entries = fields.map((field, index) => [
      field,
      this.#words.getUint32(address + 4 * index, true),
    ]);
    return Object.fromEntries(entries) as Record<Field, number>;
  }

  /** Adds zeroed room, and returns its address. */
  reserve(length: number): number {
    const address = this.#end;
    this.#end = align(address + length);
    return address;
  }

  /** Adds a copy of the bytes, and returns its address. */
  add(bytes: Uint8Array): number {
    const address = this.reserve(bytes.length);
    this.write(address, bytes);
    return address;
  }

  /** Adds a C record of word-sized fields, and returns its address. */
  addRecord(...fields: number[]): number {
    const address = this.reserve(4 * fields.length);
    fields.forEach((field, index) => {
      this.#words.setUint32(address + 4 * index, field, true);
    });
    return address;
  }

  write(address: number, bytes: Uint8Array): void {
    this.#memory.set(bytes, address);
  }

  read(address: number, length: number): Bytes {
    return this.#memory.slice(address, address + length);
  }

  /** Copy the result before the call ends. */
  view(address: number, length: number): Uint8Array {
    return this.#memory.subarray(address, address + length);
  }

  /** Ends the call. */
  clear(): void {
    this.#memory.fill(0, 0, this.#stackEnd).fill(0, this.#start, this.#end);
    this.#end = this.#start;
  }

  /** Leaves the instance unusable. */
  erase(): void {
    this.#memory.fill(0);
  }
}
