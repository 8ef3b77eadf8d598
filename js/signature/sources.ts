import { isBytes, typeError } from '../inputs.js';

/** An iterator, synchronous or not. */
interface Chunks {
  next(): Step | Promise<Step>;
  return?(): unknown;
}

interface Step {
  readonly done?: boolean | undefined;
  readonly value?: unknown;
}

type AnySource = Partial<
  Blob & ReadableStream<unknown> & AsyncIterable<unknown> & Iterable<unknown>
>;

function chunksOf(source: unknown): Chunks {
  if (isBytes(source)) return [source].values();
  const object = (typeof source === 'object' && source ? source : {}) as AnySource;
  if (typeof object.stream === 'function') return chunksOf(object.stream());
  // Safari's streams are not iterable.
  const reader = object.getReader?.();
  if (reader) return { next: () => reader.read(), return: () => reader.cancel() };
  const iterator = object[Symbol.asyncIterator]?.() ?? object[Symbol.iterator]?.();
  if (iterator) return iterator;
  throw typeError('The source', 'a Blob, a stream or an iterable of Uint8Array chunks', source);
}

/** Gives every chunk to `sink`. After an error or an abort, the source is closed. */
export async function drain(
  source: unknown,
  sink: { update(chunk: unknown): unknown },
  signal: AbortSignal | undefined,
): Promise<void> {
  const chunks = chunksOf(source);
  // An abort must not wait for a read that may never end. Racing every read against one promise
  // would keep every chunk alive, so each read has its own.
  let endRead: ((step: Step) => void) | undefined;
  const onAbort = (): void => endRead?.({ done: true });
  signal?.addEventListener('abort', onAbort);
  try {
    signal?.throwIfAborted();
    for (;;) {
      const { done, value } = await new Promise<Step>((resolve, reject) => {
        endRead = resolve;
        Promise.resolve(chunks.next()).then(resolve, reject);
      });
      signal?.throwIfAborted();
      if (done) return;
      sink.update(value);
    }
  } catch (error) {
    // Closing may wait for that read too, and its own failure is not the one to report.
    void Promise.allSettled([Promise.resolve().then(() => chunks.return?.())]);
    throw error;
  } finally {
    signal?.removeEventListener('abort', onAbort);
  }
}
