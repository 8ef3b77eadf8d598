import type { Bytes } from '../inputs.js';
import type { Frame } from '../runtime/frame.js';

/** A key's standard encoding and, from its second use on, its expanded form. */
export class KeyMaterial {
  readonly bytes: Bytes;
  #used = false;
  #cache: Bytes | undefined;

  /** Give a `cache` if checking the key has filled one already. */
  constructor(bytes: Bytes, cache?: Bytes) {
    this.bytes = bytes;
    this.#cache = cache;
  }

  /** Adds this key and its cache to the frame, and gives their addresses to a C function. */
  use<Result>(
    frame: Frame<unknown>,
    cacheLength: number,
    operation: (key: number, cache: number) => Result,
  ): Result {
    const key = frame.add(this.bytes);
    if (this.#cache) return operation(key, frame.add(this.#cache));
    // Most keys are used once, and should not pay for the allocation.
    if (!this.#used || cacheLength === 0) {
      this.#used = true;
      return operation(key, 0);
    }
    const cache = frame.reserve(cacheLength);
    const result = operation(key, cache);
    this.#cache = frame.read(cache, cacheLength);
    return result;
  }

  wipe(): void {
    this.bytes.fill(0);
    this.#cache?.fill(0);
    this.#cache = undefined;
  }
}
