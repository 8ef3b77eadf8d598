// The platform's X25519 bounds X-Wing, so it has no targets. The last rows time each half alone.
import { ml_kem768_x25519 as noble } from '@noble/post-quantum/hybrid.js';
import sodium from 'libsodium-wrappers';
import { mlKem768 } from 'pq-simd/ml-kem';
import { xWing } from 'pq-simd/x-wing';
import { nativeSubtle, type ModernSubtle } from '../peers/modern-subtle.js';
import { KEM_ROWS } from '../rows.js';
import { asyncSamples, samples, type Contender, type Suite } from '../suite.js';

type Operations = Contender['operations'];
type Sample = Record<'publicKey' | 'seed' | 'ciphertext', Uint8Array<ArrayBuffer>>;
type Samples = (index: number) => Sample;

/** A library that keeps no keys imports them as their bytes. */
interface Library<Public, Private> {
  generate(): unknown;
  importPublic(bytes: Uint8Array): Public | Promise<Public>;
  importSeed(bytes: Uint8Array): Private | Promise<Private>;
  encapsulate(key: Public): unknown;
  decapsulate(key: Private, ciphertext: Uint8Array): unknown;
}

async function rowsOf<Public, Private>(
  library: Library<Public, Private>,
  sample: Samples,
): Promise<Operations> {
  const publicKey = await asyncSamples((index) => library.importPublic(sample(index).publicKey));
  const privateKey = await asyncSamples((index) => library.importSeed(sample(index).seed));
  return {
    keygen: () => library.generate(),
    encapsulate: async (index) =>
      library.encapsulate(await library.importPublic(sample(index).publicKey)),
    decapsulate: async (index) =>
      library.decapsulate(await library.importSeed(sample(index).seed), sample(index).ciphertext),
    'encapsulate, held key': (index) => library.encapsulate(publicKey(index)),
    'decapsulate, held key': (index) =>
      library.decapsulate(privateKey(index), sample(index).ciphertext),
  };
}

const ours = (sample: Samples): Promise<Operations> =>
  rowsOf(
    {
      generate: async () => (await xWing.generateKeyPair()).publicKey.toBytes(),
      importPublic: (bytes) => xWing.importPublicKey(bytes),
      importSeed: (bytes) => xWing.importPrivateKey(bytes),
      encapsulate: (key) => key.encapsulate(),
      decapsulate: (key, ciphertext) => key.decapsulate(ciphertext),
    },
    sample,
  );

const asBytes = {
  importPublic: (bytes: Uint8Array) => bytes,
  importSeed: (bytes: Uint8Array) => bytes,
};

const nobleLibrary: Library<Uint8Array, Uint8Array> = {
  ...asBytes,
  generate: () => noble.keygen(),
  encapsulate: (key) => noble.encapsulate(key),
  decapsulate: (key, ciphertext) => noble.decapsulate(ciphertext, key),
};

const sodiumLibrary: Library<Uint8Array, Uint8Array> = {
  ...asBytes,
  generate: () => sodium.crypto_kem_xwing_keypair(),
  encapsulate: (key) => sodium.crypto_kem_xwing_enc(key),
  decapsulate: (key, ciphertext) => sodium.crypto_kem_xwing_dec(ciphertext, key),
};

const WEB_NAME = 'MLKEM768-X25519';

const webLibrary = (subtle: ModernSubtle): Library<CryptoKey, CryptoKey> => ({
  async generate() {
    const pair = await subtle.generateKey(WEB_NAME, false, ['encapsulateBits', 'decapsulateBits']);
    return subtle.exportKey('raw-public', pair.publicKey);
  },
  importPublic: (bytes) =>
    subtle.importKey('raw-public', bytes, WEB_NAME, false, ['encapsulateBits']),
  importSeed: (bytes) => subtle.importKey('raw-seed', bytes, WEB_NAME, false, ['decapsulateBits']),
  encapsulate: (key) => subtle.encapsulateBits(WEB_NAME, key),
  decapsulate: (key, ciphertext) => subtle.decapsulateBits(WEB_NAME, key, ciphertext),
});

/** What a held key's operations ask of WebCrypto and of ML-KEM. */
async function halves(sample: Samples): Promise<Operations> {
  const { subtle } = crypto;
  const agree = (privateKey: CryptoKey, point: CryptoKey): Promise<ArrayBuffer> =>
    subtle.deriveBits({ name: 'X25519', public: point }, privateKey, 256);
  const classical = await asyncSamples(() => subtle.generateKey('X25519', true, ['deriveBits']));
  const pkcs8 = await asyncSamples((index) =>
    subtle.exportKey('pkcs8', classical(index).privateKey),
  );
  const base = await subtle.importKey('raw', new Uint8Array(32).fill(9, 0, 1), 'X25519', true, []);
  const lattice = samples(() => mlKem768.generateKeyPair());
  return {
    async 'X25519 half of encapsulate'(index) {
      const scalar = await subtle.importKey('pkcs8', pkcs8(index), 'X25519', false, ['deriveBits']);
      return Promise.all([agree(scalar, base), agree(scalar, classical(index).publicKey)]);
    },
    async 'X25519 half of decapsulate'(index) {
      const point = sample(index).ciphertext.subarray(-32);
      return agree(
        classical(index).privateKey,
        await subtle.importKey('raw', point, 'X25519', true, []),
      );
    },
    'ML-KEM half of encapsulate': (index) => lattice(index).publicKey.encapsulate(),
    'ML-KEM half of decapsulate': (index) =>
      lattice(index).privateKey.decapsulate(sample(index).ciphertext.subarray(0, -32)),
  };
}

const ROWS = [
  ...KEM_ROWS,
  ...['X25519', 'ML-KEM'].flatMap((half) => [
    `${half} half of encapsulate`,
    `${half} half of decapsulate`,
  ]),
];

const suite: Suite = {
  name: xWing.name,
  targets: Object.fromEntries(ROWS.map((row) => [row, {}])),
  async contenders() {
    await sodium.ready;
    const sample = await asyncSamples(async () => {
      const { publicKey, privateKey } = await xWing.generateKeyPair();
      const { ciphertext } = await publicKey.encapsulate();
      return { publicKey: publicKey.toBytes(), seed: privateKey.toSeed(), ciphertext };
    });
    const contenders: Contender[] = [
      {
        name: 'pq-simd',
        group: 'ours',
        operations: { ...(await ours(sample)), ...(await halves(sample)) },
      },
      { name: 'noble', group: 'npm', operations: await rowsOf(nobleLibrary, sample) },
      { name: 'libsodium', group: 'npm', operations: await rowsOf(sodiumLibrary, sample) },
    ];
    const native = nativeSubtle(WEB_NAME);
    if (native)
      contenders.push({
        name: 'WebCrypto',
        group: 'platform',
        operations: await rowsOf(webLibrary(native), sample),
      });
    return contenders;
  },
};

export default [suite];
