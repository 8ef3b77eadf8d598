import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { visit } from '../../bench/engines/launch.ts';
import { visitInWebKit } from './webkit.js';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const PATIENCE_MS = 60_000;

/** Serves the folder, opens one of its pages, and returns the JSON that the page posts. */
export async function outcomeOfPage(browser, folder, page, headers = {}) {
  const server = createServer(async (request, response) => {
    // The browser's own requests to other hosts come here too, as whole URLs, and match nothing.
    const path = request.url;
    if (path === '/outcome') server.emit('outcome', await json(request));
    const body = await readFile(join(folder, path)).catch(() => undefined);
    const type = TYPES[extname(path)] ?? 'text/plain';
    response.writeHead(body ? 200 : 404, { ...headers, 'Content-Type': type }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const url = `http://127.0.0.1:${server.address().port}/${page}`;
    const posted = once(server, 'outcome', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return (
      await (browser === 'webkit' ? visitInWebKit(url, posted) : visit(browser, url, posted))
    )[0];
  } finally {
    server.close().closeAllConnections();
  }
}
