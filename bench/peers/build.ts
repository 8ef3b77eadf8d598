// Builds peers from source on first use, into the user's cache folder. This file needs Node.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { plain } from '../names.js';
import { emccArguments } from './c/recipes.js';
import { CACHE } from './crates.js';

/** The files of one build, by name. */
export type PeerFiles = Readonly<Record<string, Uint8Array<ArrayBuffer>>>;

const here = (path: string): string => join(import.meta.dirname, path);

function readFolder(folder: string): PeerFiles {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    files.map(({ name }) => [name, new Uint8Array(readFileSync(join(folder, name)))]),
  );
}

/** A change to any file in the `inputs` folders makes a new build. */
function cached(
  name: string,
  inputs: string[],
  build: (folder: string) => void,
): PeerFiles | undefined {
  const hash = createHash('sha256');
  for (const bytes of inputs.flatMap((input) => Object.values(readFolder(here(input)))))
    hash.update(bytes);
  const folder = join(CACHE, 'peers', `${name}-${hash.digest('hex').slice(0, 12)}`);
  if (!existsSync(folder)) {
    console.error(`Building the peer ${name}, once`);
    mkdirSync(join(CACHE, 'peers'), { recursive: true });
    const draft = mkdtempSync(`${folder}-`);
    try {
      build(draft);
      renameSync(draft, folder);
    } catch (error) {
      rmSync(draft, { recursive: true });
      console.error(`The peer ${name} is left out, since it could not be built. ${String(error)}`);
      return undefined;
    }
  }
  return readFolder(folder);
}

/** The C of a scheme, by Emscripten. It needs cargo too. */
export function buildReference(scheme: string): PeerFiles | undefined {
  const options = emccArguments(scheme);
  return (
    options &&
    cached(plain(scheme), ['c', 'crates'], (folder) => {
      const command = ['emcc', ...options(), '-o', join(folder, 'peer.wasm')];
      execFileSync(here('../../scripts/emscripten.sh'), command, { stdio: 'pipe' });
    })
  );
}
