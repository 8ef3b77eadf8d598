// The polyfill beside the runtime's own WebCrypto, through the same calls.
import { mlDsa65 } from 'pq-simd/ml-dsa';
import { mlKem768 } from 'pq-simd/ml-kem';
import { nativeSubtle, polyfilledSubtle } from '../../harness/modern-subtle.js';
import type { ModernSubtle } from '../../harness/webcrypto.js';
import { asyncSamples, samples, type Contender, type Suite } from '../../harness/suite.js';

type Operations = (subtle: ModernSubtle) => Promise<Contender['operations']>;

async function keyRows(
  subtle: ModernSubtle,
  name: string,
  [open, secret]: [string, string],
): Promise<[Contender['operations'], (index: number) => CryptoKeyPair]> {
  const generate = (): Promise<CryptoKeyPair> => subtle.generateKey(name, true, [open, secret]);
  const pair = await asyncSamples(generate);
  const spki = await asyncSamples((index) => subtle.exportKey('spki', pair(index).publicKey));
  const pkcs8 = await asyncSamples((index) => subtle.exportKey('pkcs8', pair(index).privateKey));
  const rows: Contender['operations'] = {
    generateKey: generate,
    'importKey, spki': (index) => subtle.importKey('spki', spki(index), name, true, [open]),
    'importKey, pkcs8': (index) => subtle.importKey('pkcs8', pkcs8(index), name, true, [secret]),
    'exportKey, spki': (index) => subtle.exportKey('spki', pair(index).publicKey),
  };
  return [rows, pair];
}

const kemOperations: Operations = async (subtle) => {
  const { name, sizes } = mlKem768;
  const [rows, pair] = await keyRows(subtle, name, ['encapsulateBits', 'decapsulateBits']);
  // Rejecting a ciphertext takes as long as accepting it.
  const ciphertext = samples(() => crypto.getRandomValues(new Uint8Array(sizes.ciphertext)));
  return {
    ...rows,
    encapsulateBits: (index) => subtle.encapsulateBits(name, pair(index).publicKey),
    decapsulateBits: (index) =>
      subtle.decapsulateBits(name, pair(index).privateKey, ciphertext(index)),
  };
};

const signatureOperations: Operations = async (subtle) => {
  const { name } = mlDsa65;
  const [rows, pair] = await keyRows(subtle, name, ['verify', 'sign']);
  const message = samples(() => crypto.getRandomValues(new Uint8Array(32)));
  const sign = (index: number): Promise<ArrayBuffer> =>
    subtle.sign(name, pair(index).privateKey, message(index));
  const signature = await asyncSamples(sign);
  return {
    ...rows,
    'subtle.sign': sign,
    'subtle.verify': (index) =>
      subtle.verify(name, pair(index).publicKey, signature(index), message(index)),
  };
};

function suite(algorithm: string, operations: Operations, ownRows: string[]): Suite {
  const rows = [
    'generateKey',
    'importKey, spki',
    'importKey, pkcs8',
    'exportKey, spki',
    ...ownRows,
  ];
  return {
    name: `Polyfill, ${algorithm}`,
    targets: Object.fromEntries(
      rows.map((row) => [row, row === 'importKey, pkcs8' ? { platform: 1.3 } : {}]),
    ),
    async contenders() {
      const native = nativeSubtle(algorithm);
      const ours: Contender = {
        name: 'pq-simd',
        group: 'ours',
        operations: await operations(polyfilledSubtle()),
      };
      if (!native) return [ours];
      return [ours, { name: 'WebCrypto', group: 'platform', operations: await operations(native) }];
    },
  };
}

export default [
  suite(mlKem768.name, kemOperations, ['encapsulateBits', 'decapsulateBits']),
  suite(mlDsa65.name, signatureOperations, ['subtle.sign', 'subtle.verify']),
];
