import { byId, create } from './dom.js';
import type { Job } from './panel.js';

export function save(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  create('a', { href, download: name }).click();
  // Some browsers read the address only after the user has picked a place.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

const hasFiles = (event: DragEvent): boolean =>
  event.dataTransfer?.types.includes('Files') ?? false;

// A browser would leave the page, and its keys, to show a file that was dropped beside a card.
for (const type of ['dragover', 'drop'] as const) {
  document.addEventListener(type, (event) => {
    if (hasFiles(event)) event.preventDefault();
  });
}

/** For a file that is chosen with that input, or dropped on the card that holds it. */
export function onFile(id: string, listener: (file: File) => void): void {
  const input = byId(id, HTMLInputElement);
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    // Lets the same file be chosen again.
    input.value = '';
    if (file) listener(file);
  });
  const card = input.closest('.card') as HTMLElement;
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    card.addEventListener(type, (event) => {
      card.classList.toggle('dragging', type === 'dragover' && hasFiles(event));
      const file = event.dataTransfer?.files[0];
      if (type === 'drop' && file) listener(file);
    });
  }
}

export class UnreadableFile extends Error {}

export async function readPart(
  file: Blob,
  start = 0,
  length = file.size,
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await file.slice(start, start + length).arrayBuffer());
  } catch (cause) {
    const name = file instanceof File ? file.name : 'The file';
    throw new UnreadableFile(
      `${name} could not be read. It may be a folder, or it may have moved or changed.`,
      { cause },
    );
  }
}

// Work on one chunk takes about a frame, and the page draws while the next is read.
const CHUNK_BYTES = 2 << 20;

export function streamOf(
  file: Blob,
  { signal, onProgress }: Job,
): ReadableStream<Uint8Array<ArrayBuffer>> {
  let start = 0;
  return new ReadableStream({
    async pull(controller) {
      signal.throwIfAborted();
      onProgress(start / (file.size || 1));
      controller.enqueue(await readPart(file, start, CHUNK_BYTES));
      start += CHUNK_BYTES;
      if (start >= file.size) controller.close();
    },
  });
}

/** Gathers a stream in blobs, which a browser can keep on disk. */
export async function blobOf(stream: ReadableStream<Uint8Array>): Promise<Blob> {
  const blobs: Blob[] = [];
  const chunks: BlobPart[] = [];
  const write = (chunk: Uint8Array): void => {
    if (chunks.push(chunk as BlobPart) === 64) blobs.push(new Blob(chunks.splice(0)));
  };
  await stream.pipeTo(new WritableStream({ write }));
  return new Blob([...blobs, ...chunks]);
}
