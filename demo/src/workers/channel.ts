// One request and its answer, between the page and a worker that is made for it.
import type { Job } from '../ui/panel.js';

type Reply<Result> = { progress: number } | { error: string } | { result: Result };

export async function ask<Result>(
  worker: Worker,
  request: string,
  { signal, onProgress }: Job,
): Promise<Result> {
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', reject);
      worker.addEventListener('error', () => {
        reject(new Error('The worker that does the timing could not start. Reload the page.'));
      });
      worker.addEventListener('message', ({ data }: MessageEvent<Reply<Result>>) => {
        if ('progress' in data) onProgress(data.progress);
        else if ('error' in data) reject(new Error(data.error));
        else resolve(data.result);
      });
      worker.postMessage(request);
    });
  } finally {
    worker.terminate();
  }
}

export function answer(
  work: (request: string, onProgress: Job['onProgress']) => Promise<unknown>,
): void {
  const reply = (message: Reply<unknown>): void => {
    postMessage(message);
  };
  addEventListener('message', ({ data }: MessageEvent<string>) => {
    work(data, (progress) => {
      reply({ progress });
    }).then(
      (result) => {
        reply({ result });
      },
      (error: unknown) => {
        reply({ error: (error as Error).message });
      },
    );
  });
}
