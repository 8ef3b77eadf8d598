// A message that comes in chunks, and is hashed in fixed memory.
import { pqSimdError } from '../errors.js';
import { PQS_MU_STREAM_BYTES as STATE_BYTES } from '../generated/interface.js';
import type { Bytes } from '../inputs.js';
import type { Frame } from '../runtime/frame.js';
import { MAX_MESSAGE_BYTES, type Callable } from '../runtime/module.js';
import { wholeMessage, type Message } from './message.js';

/** A scheme's hash of one message. `state` is the address of its C state, which starts as zeros. */
export interface MessageHash<Name extends string> {
  readonly module: Callable<Name>;
  readonly context: Uint8Array;
  begin(frame: Frame<Name>, state: number): void;
  update(frame: Frame<Name>, state: number, address: number, length: number): void;
  /** What C then takes in place of the message, as a copy. */
  conclude(frame: Frame<Name>, state: number): Message;
}

// Entering the module costs as much as hashing a hundred bytes, so small chunks are gathered first.
const GATHER_BYTES = 4096;

// Allocating that buffer costs as much again, so the last stream's is used for the next.
let spare: Bytes | undefined;

/** Its state is in JavaScript, so any number can be under way at once. */
export class MessageStream<Name extends string> {
  readonly #hash: MessageHash<Name>;
  /** Missing until anything has been hashed. */
  #state: Bytes | undefined;
  /** Missing once the stream has finished. */
  #gathered: Bytes | undefined;
  #length = 0;

  constructor(hash: MessageHash<Name>) {
    this.#hash = hash;
    this.#gathered = spare ?? new Uint8Array(GATHER_BYTES);
    spare = undefined;
  }

  update(chunk: Uint8Array): this {
    const gathered = this.#open();
    if (this.#length + chunk.length <= GATHER_BYTES) {
      gathered.set(chunk, this.#length);
      this.#length += chunk.length;
    } else {
      this.#absorb(gathered, chunk, (frame, state) => {
        (this.#state ??= new Uint8Array(STATE_BYTES)).set(frame.view(state, STATE_BYTES));
      });
    }
    return this;
  }

  /**
   * Ends the stream, and lends its message to `use`. One that is still whole goes as it is, which is
   * quicker, unless the caller wants it `hashed`.
   */
  finish<Result>(use: (message: Message) => Result, hashed = false): Result {
    const gathered = this.#open();
    this.#gathered = undefined;
    let message: Message | undefined;
    try {
      message =
        hashed || this.#state
          ? this.#absorb(gathered, undefined, (frame, state) => this.#hash.conclude(frame, state))
          : wholeMessage(gathered.subarray(0, this.#length), this.#hash.context);
      return use(message);
    } finally {
      // Each of these holds the end of the message in the clear.
      message?.bytes.fill(0);
      this.#state?.fill(0);
      if (message) spare = gathered;
    }
  }

  #open(): Bytes {
    if (this.#gathered) return this.#gathered;
    const message = 'This signer or verifier has finished. Create a new one for each message.';
    throw pqSimdError('STREAM_FINISHED', message);
  }

  /** Hashes what was gathered and then the chunk, and hands the state to `then`. */
  #absorb<Result>(
    gathered: Bytes,
    chunk: Uint8Array | undefined,
    then: (frame: Frame<Name>, state: number) => Result,
  ): Result {
    const hash = this.#hash;
    return hash.module.call((frame) => {
      const state = frame.reserve(STATE_BYTES);
      if (this.#state) frame.write(state, this.#state);
      else hash.begin(frame, state);
      hash.update(frame, state, frame.add(gathered.subarray(0, this.#length)), this.#length);
      gathered.fill(0, 0, this.#length);
      this.#length = 0;
      if (chunk) {
        frame.forEachPiece(chunk, MAX_MESSAGE_BYTES, (address, length) => {
          hash.update(frame, state, address, length);
        });
      }
      return then(frame, state);
    });
  }
}
