import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { run } from './run.js';

/** A folder outside the checkout that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pq-simd-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Returns the path of the tarball. */
export function pack(folder) {
  run(['npm', 'pack', '--pack-destination', folder]);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz')),
  );
}

export function npm(folder, ...parameters) {
  const env = { ...process.env, npm_config_allow_git: 'all' };
  run(['npm', ...parameters, '--no-audit', '--no-fund', '--prefer-offline'], { cwd: folder, env });
}

/** Makes the folder a project that depends on the package. */
export function install(folder, source) {
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  npm(folder, 'install', source);
}
