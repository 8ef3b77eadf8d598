import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { install, pack, scratchFolder } from '../support/packed.js';
import { run } from '../support/run.js';
import { allSchemes } from '../support/schemes.js';

let tarball;
const packFolder = scratchFolder();
beforeAll(() => {
  tarball = pack(packFolder);
});

test('publint finds nothing', () => {
  expect(run(['npx', 'publint', '--strict', tarball])).toContain('All good');
});

test('the types are right for every resolver', () => {
  expect(run(['npx', 'attw', tarball])).toContain('No problems found');
});

/** Prints the name of each scheme that works. */
const program = (load) => `(async () => {
  for (const [subpath, exportName] of ${JSON.stringify(allSchemes.map((s) => [s.subpath, s.exportName]))}) {
    const scheme = (${load}('pq-simd/' + subpath))[exportName];
    const { publicKey, privateKey } = scheme.generateKeyPair();
    const message = new Uint8Array(3);
    const sent = publicKey.encapsulate?.();
    const works = sent
      ? String(privateKey.decapsulate(sent.ciphertext)) === String(sent.sharedSecret)
      : publicKey.verify(privateKey.sign(message), message);
    if (works) console.log(exportName);
  }
})()`;

describe.for([
  ['the tarball', () => tarball],
  [
    'the last commit',
    () => `git+${pathToFileURL(process.cwd())}#${run(['git', 'rev-parse', 'HEAD']).trim()}`,
  ],
])('installed from %s', ([, source]) => {
  const folder = scratchFolder();
  beforeAll(() => install(folder, source()));

  test.for(['await import', 'require'])('every scheme runs by %s', (load) => {
    const output = run(
      [process.execPath, '--no-experimental-require-module', '-e', program(load)],
      { cwd: folder },
    );
    expect(output.trim().split('\n')).toEqual(allSchemes.map(({ exportName }) => exportName));
  });
});

test("the links in the installed package's pages lead to files in it", () => {
  install(packFolder, tarball);
  const root = join(packFolder, 'node_modules/pq-simd');
  const pages = readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.md'));
  const targets = pages.flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(
      ([, link]) => join(dirname(page), link),
    ),
  );
  expect(targets).toContain('docs/api.md');
  expect(targets.filter((target) => !existsSync(join(root, target)))).toEqual([]);
});
