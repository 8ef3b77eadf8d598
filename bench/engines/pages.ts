// Serves scripts to a browser on loopback, a page for each, and collects what they print.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { normalize } from 'node:path';
import { text } from 'node:stream/consumers';
import { LIBOQS_FOLDER } from './script.js';

// A browser is busy with itself for a while after it starts.
const SETTLE_MS = 3000;

// A page that crashes says nothing, and the browser stays open.
const SILENCE_MS = 120_000;

// An isolated page gets a finer clock.
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

// Requests are synchronous, so that they keep their order and none runs beside a timing.
const page = (index: number): string => `<!doctype html><meta charset="utf-8"><script type="module">
  function post(path, body) {
    const request = new XMLHttpRequest();
    request.open('POST', path, false);
    request.send(body);
  }
  console.log = (line) => post('/line', line);
  await new Promise((resolve) => setTimeout(resolve, ${index === 0 ? SETTLE_MS : 0}));
  import('/script/${index}').then(
    () => location.replace('/page/${index + 1}'),
    (error) => post('/error', error + '\\n' + error.stack),
  );
</script>`;

export interface Pages {
  readonly url: string;
  /** Settles after the last script, or at the first error. */
  readonly finished: Promise<unknown>;
  close(): void;
}

export async function servePages(
  scripts: readonly string[],
  onLine: (line: string) => void,
): Promise<Pages> {
  const server = createServer((request, response) => {
    answer(request).then(
      ([type, body]) => response.writeHead(200, { ...ISOLATION, 'Content-Type': type }).end(body),
      () => response.writeHead(404).end(),
    );
  });

  const watchdog = setTimeout(
    () => server.emit('error', new Error('The page went silent.')),
    SILENCE_MS,
  );

  async function answer(request: IncomingMessage): Promise<[type: string, body?: string | Buffer]> {
    const { hostname, pathname } = new URL(request.url ?? '', 'http://127.0.0.1');
    const path = decodeURIComponent(pathname);
    const [, route, index] = path.split('/');
    const script = scripts[Number(index)];
    if (hostname !== '127.0.0.1') throw new Error('Not a page of the benchmark');
    watchdog.refresh();
    if (route === 'page' && script) return ['text/html', page(Number(index))];
    if (route === 'script' && script) return ['text/javascript', readFileSync(script)];
    if (normalize(path).startsWith(`${LIBOQS_FOLDER}/`))
      return ['text/javascript', readFileSync(path)];

    if (route === 'line') onLine(await text(request));
    if (route === 'error') server.emit('error', new Error(await text(request)));
    if (route === 'page') server.emit('finished');
    return ['text/plain'];
  }

  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/page/0`,
    finished: once(server, 'finished'),
    close() {
      clearTimeout(watchdog);
      server.close().closeAllConnections();
    },
  };
}
