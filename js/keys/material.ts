import type { Bytes } from '../inputs.js';
import type { Frame } from '../runtime/frame.js';
import { leave, newestTenant, takeSeat, type Seat, type Tenant } from './budget.js';
import type { KeyPair } from './types.js';

export type KeyPairMaterial = KeyPair<KeyMaterial, KeyMaterial>;

/** A key's standard encoding and, from its first expansion or its second use on, its expanded form. */
export class KeyMaterial implements Tenant {
  readonly bytes: Bytes;
  /** Since it was made, or last lost its expanded form. */
  #uses = 0;
  #isFresh = false;
  #cache: Bytes | undefined;
  #seat: Seat | undefined;

  /** Give a `cache` if checking or making the key has filled one already. It is copied. */
  constructor(bytes: Bytes, cache?: Uint8Array) {
    this.bytes = bytes;
    if (cache?.length) this.#keep(cache, KeyMaterial.#recycle(cache.length));
  }

  /**
   * A program that imports a key for each call would pay more for these buffers than for checking the
   * keys. So an import takes over the buffer of the one before, if that key has had its one use.
   */
  static #recycle(length: number): Bytes | undefined {
    const last = newestTenant() as KeyMaterial | undefined;
    if (!last || last.#uses !== 1 || last.#cache?.length !== length) return undefined;
    const buffer = last.#cache;
    last.dropExpansion();
    return buffer;
  }

  get isExpanded(): boolean {
    return this.#cache !== undefined;
  }

  /** Adds this key and its cache to the frame, and gives their addresses to a C function. */
  use<Result>(
    frame: Frame,
    cacheLength: number,
    operation: (key: number, cache: number) => Result,
  ): Result {
    const key = frame.add(this.bytes);
    this.#uses++;
    if (this.#cache) {
      this.#isFresh = true;
      return operation(key, frame.add(this.#cache));
    }
    // Most keys are used once, and should not pay for the allocation.
    if (this.#uses === 1 || cacheLength === 0) return operation(key, 0);
    const cache = frame.reserve(cacheLength);
    const result = operation(key, cache);
    this.#keep(frame.view(cache, cacheLength));
    return result;
  }

  #keep(cache: Uint8Array, buffer?: Bytes): void {
    this.#seat = takeSeat(this, cache.length);
    buffer?.set(cache);
    this.#cache = buffer ?? cache.slice();
  }

  wasUsed(): boolean {
    const wasFresh = this.#isFresh;
    this.#isFresh = false;
    return wasFresh;
  }

  dropExpansion(): void {
    this.#cache?.fill(0);
    if (this.#seat) leave(this.#seat);
    this.#cache = this.#seat = undefined;
    this.#uses = 0;
    this.#isFresh = false;
  }

  wipe(): void {
    this.bytes.fill(0);
    this.dropExpansion();
  }
}
