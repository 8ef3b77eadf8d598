// Builds other people's vector code into programs like the library's, one for each parameter set.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { NEON_NTT } from '../../../harness/results/native.js';
import { crateFolder, type Crate } from '../../peers/crates.js';
import { plain } from '../../peers/names.js';

const FUNCTIONS = { kem: ['keypair', 'enc', 'dec'], sign: ['keypair', 'signature', 'verify'] };
type Kind = keyof typeof FUNCTIONS;

/** What a peer is built for. */
export interface Machine {
  readonly name: string;
  readonly architecture: 'aarch64' | 'x86_64';
  /** The peers' published cycles come from GCC, so these do too. */
  readonly compiler: readonly [string, ...string[]];
  /** AWS-LC's bits for an Arm core, by which it picks its Keccak. */
  readonly armCapabilities: number;
}

/** The bits that AWS-LC gives a Neoverse V2: Neon, SHA-3 and the core's own. */
export const NEOVERSE_V2_CAPABILITIES = 1 | (1 << 11) | (1 << 14);

export function hostMachine(): Machine {
  const isArm = process.arch === 'arm64';
  const hasSha3 = isArm && /\bsha3\b/.test(readFileSync('/proc/cpuinfo', 'utf8'));
  return {
    name: 'host',
    architecture: isArm ? 'aarch64' : 'x86_64',
    compiler: ['gcc', isArm ? '-mcpu=native' : '-march=native'],
    armCapabilities: hasSha3 ? NEOVERSE_V2_CAPABILITIES : 1,
  };
}

export interface Peer {
  readonly implementation: string;
  readonly kind: Kind;
  readonly compilerArguments: () => string[];
}

const sourcesIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder).flatMap((file) => (pattern.test(file) ? join(folder, file) : []));

/** PQClean's AArch64 implementations are those of the Neon NTT paper. */
function pqClean(set: string, crate: Crate, kind: Kind, { architecture }: Machine): Peer {
  const variant = architecture === 'aarch64' ? 'aarch64' : 'avx2';
  return {
    implementation: variant === 'avx2' ? 'PQClean' : NEON_NTT,
    kind,
    compilerArguments() {
      const root = join(crateFolder(crate), 'pqclean');
      const folder = `${root}/crypto_${kind}/${set}/${variant}`;
      const prefix = `PQCLEAN_${plain(set).toUpperCase()}_${variant.toUpperCase()}_crypto_${kind}`;
      return [
        ...[`${root}/common`, `${root}/common/keccak4x`, folder].map((path) => `-I${path}`),
        '-Drandombytes=PQCLEAN_randombytes',
        ...FUNCTIONS[kind].map((name) => `-D${prefix}_${name}=${name}`),
        ...['fips202', 'sha2', 'aes'].map((name) => `${root}/common/${name}.c`),
        ...(variant === 'avx2' ? sourcesIn(`${root}/common/keccak4x`, /\.c$/) : []),
        ...sourcesIn(folder, /\.[csS]$/),
      ];
    },
  };
}

/** As AWS-LC ships it, with the Keccak that AWS-LC picks on that machine. */
const awsLc = (family: 'kem' | 'dsa', level: string, { architecture }: Machine): Peer => ({
  implementation: `ml${family}-native`,
  kind: family === 'kem' ? 'kem' : 'sign',
  compilerArguments() {
    const root = join(crateFolder('aws-lc-sys'), 'aws-lc');
    const s2n = `${root}/third_party/s2n-bignum/s2n-bignum-imported`;
    const module = `${root}/crypto/fipsmodule`;
    const isArm = architecture === 'aarch64';
    return [
      ...[module, `${root}/include`, `${s2n}/include`].map((folder) => `-I${folder}`),
      ...[`-DLEVEL=${level}`, '-DMY_ASSEMBLER_SUPPORTS_NEON_SHA3_EXTENSION'],
      `${module}/sha/keccak1600.c`,
      `${module}/sha/sha3.c`,
      ...(isArm
        ? [`${root}/generated-src/linux-aarch64/crypto/fipsmodule/keccak1600-armv8.S`]
        : []),
      ...sourcesIn(`${s2n}/${isArm ? 'arm' : 'x86_att'}/sha3`, /\.S$/),
      ...sourcesIn(`${module}/ml_${family}/ml${family}/native/${architecture}/src`, /\.S$/),
      `bench/peers/c/ml${family}-native.c`,
    ];
  },
});

export function peerOf(scheme: string, machine: Machine): Peer | undefined {
  const set = plain(scheme);
  const [, family, level = ''] = /^ml(kem|dsa)(\d+)$/.exec(set) ?? [];
  if (family) return awsLc(family as 'kem' | 'dsa', level, machine);
  if (/^(light|fire)?saber$/.test(set)) return pqClean(set, 'pqcrypto-saber', 'kem', machine);
  // The code in pqcrypto-kyber and -dilithium follows drafts of the standards. The older PQClean in
  // this crate still has round 3.
  if (set.startsWith('kyber')) return pqClean(set, 'pqcrypto-ntru', 'kem', machine);
  if (set.startsWith('dilithium')) return pqClean(set, 'pqcrypto-ntru', 'sign', machine);
  if (machine.architecture === 'aarch64') return undefined;
  if (set.startsWith('ntruh')) return pqClean(set, 'pqcrypto-ntru', 'kem', machine);
  if (/^(sntrup|ntrulpr)/.test(set)) return pqClean(set, 'pqcrypto-ntruprime', 'kem', machine);
  return undefined;
}

/** Returns the program's path. */
export async function buildPeer(scheme: string, peer: Peer, machine: Machine): Promise<string> {
  mkdirSync('build/peers', { recursive: true });
  const program = `build/peers/${plain(machine.name)}-${plain(scheme)}`;
  const [compiler, ...flags] = machine.compiler;
  await promisify(execFile)(compiler, [
    ...[...flags, '-O3', '-DNDEBUG', '-w', '-static', '-o', program],
    ...['-Ibench/native', '-Icsrc/include', `-DSCHEME="${scheme}"`],
    `-DARM_CAPABILITIES=${machine.armCapabilities}`,
    ...['main', 'counter', 'events', 'signing'].map((name) => `bench/native/${name}.c`),
    ...['host', peer.kind].map((name) => `bench/native/peers/${name}.c`),
    ...peer.compilerArguments(),
  ]);
  return program;
}
