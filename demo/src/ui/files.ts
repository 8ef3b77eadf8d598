import { byId, create } from './dom.js';

export function save(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  create('a', { href, download: name }).click();
  // Some browsers read the address only after the user has picked a place.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

export function onFileChosen(id: string, listener: (file: File) => void): void {
  const input = byId(id, HTMLInputElement);
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    // Lets the same file be chosen again.
    input.value = '';
    if (file) listener(file);
  });
}

/** A file dropped anywhere counts, since the browser would otherwise leave the page to show it. */
export function onFileDropped(zone: HTMLElement, listener: (file: File) => void): void {
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      zone.classList.toggle('dragging', type === 'dragover');
      const file = event.dataTransfer.files[0];
      if (type === 'drop' && file) listener(file);
    });
  }
}

export async function readPart(file: Blob, start: number, length: number): Promise<ArrayBuffer> {
  try {
    return await file.slice(start, start + length).arrayBuffer();
  } catch (cause) {
    throw new Error(
      'The file could not be read. It may be a folder, or it may have moved or changed.',
      { cause },
    );
  }
}

// Hashing one chunk takes about a frame, and the page draws while the next is read.
const CHUNK_BYTES = 4 << 20;

export async function* readChunks(
  file: Blob,
  onProgress: (fraction: number) => void,
): AsyncGenerator<ArrayBuffer> {
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    onProgress(start / file.size);
    yield await readPart(file, start, CHUNK_BYTES);
  }
}
