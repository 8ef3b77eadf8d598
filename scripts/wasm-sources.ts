// Ties the committed modules to the sources they were built from.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

export const SOURCE_HASH_FILE = 'js/wasm/sources.sha256';

export function hashWasmSources(): string {
  const sources = readdirSync('csrc', { recursive: true, encoding: 'utf8' })
    .map((name) => `csrc/${name.replaceAll('\\', '/')}`)
    .filter((path) => /\.(c|h|txt)$/.test(path) && !/^csrc\/(neon|portable|x86)\//.test(path));
  // The rings' tables are generated during the build.
  const generators = readdirSync('scripts/tables', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `scripts/tables/${name.replaceAll('\\', '/')}`);
  const hash = createHash('sha256');
  for (const path of [
    ...sources,
    ...generators,
    'CMakeLists.txt',
    'cmake/families.cmake',
    'cmake/levels.cmake',
  ].sort()) {
    hash.update(`${path}\0`).update(readFileSync(path)).update('\0');
  }
  return `${hash.digest('hex')}\n`;
}
