// Other people's C and assembly, which cargo fetches and checks against crates/Cargo.lock.
import { execFileSync } from 'node:child_process';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

export type Crate = 'aws-lc-sys' | `pqcrypto-${'ntru' | 'ntruprime' | 'saber'}`;

/** Where what is built from them goes, outside the checkout. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'pq-simd');

export function crateFolder(crate: Crate): string {
  const metadata = execFileSync(
    'cargo',
    ['metadata', '--locked', '--quiet', '--format-version=1'],
    {
      cwd: join(import.meta.dirname, 'crates'),
      encoding: 'utf8',
    },
  );
  const { packages } = JSON.parse(metadata) as {
    packages: { name: string; manifest_path: string }[];
  };
  const found = packages.find(({ name }) => name === crate);
  if (!found) throw new Error(`bench/peers/crates/Cargo.toml does not list ${crate}.`);
  return dirname(found.manifest_path);
}
