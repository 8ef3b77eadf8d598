// Reading and writing key files, beside node:crypto. bench/families/webcrypto.ts has WebCrypto.
import {
  exportEncryptedKey,
  exportKey,
  importEncryptedKey,
  importKey,
  type PublicKey,
} from 'pq-simd/formats';
import { mlDsa65 } from 'pq-simd/ml-dsa';
import { mlKem768 } from 'pq-simd/ml-kem';
import { nodeAlgorithm } from '../peers/node-crypto.js';
import { samples, type Contender, type Suite } from '../../harness/suite.js';

const ROWS = [
  ...['public PEM', 'public DER', 'public JWK', 'private PEM', 'private JWK'].map(
    (file) => `import ${file}`,
  ),
  'export public PEM',
];

interface Files {
  readonly publicPem: string;
  readonly publicDer: Uint8Array;
  readonly publicJwk: JsonWebKey;
  readonly privatePem: string;
  readonly privateJwk: JsonWebKey;
}

function ours(files: (index: number) => Files): Contender {
  const held = samples((index) => importKey(files(index).publicPem) as PublicKey);
  return {
    name: 'pq-simd',
    group: 'ours',
    operations: {
      'import public PEM': (index) => importKey(files(index).publicPem),
      'import public DER': (index) => importKey(files(index).publicDer),
      'import public JWK': (index) => importKey(files(index).publicJwk),
      'import private PEM': (index) => importKey(files(index).privatePem),
      'import private JWK': (index) => importKey(files(index).privateJwk),
      'export public PEM': (index) => exportKey(held(index), 'pem'),
    },
  };
}

function node(files: (index: number) => Files): Contender {
  const { createPrivateKey, createPublicKey } = process.getBuiltinModule('node:crypto');
  const held = samples((index) => createPublicKey(files(index).publicPem));
  return {
    name: 'node:crypto',
    group: 'platform',
    operations: {
      'import public PEM': (index) => createPublicKey(files(index).publicPem),
      'import public DER': (index) =>
        createPublicKey({ key: files(index).publicDer as Buffer, format: 'der', type: 'spki' }),
      'import public JWK': (index) =>
        createPublicKey({ key: { ...files(index).publicJwk }, format: 'jwk' }),
      'import private PEM': (index) => createPrivateKey(files(index).privatePem),
      'import private JWK': (index) =>
        createPrivateKey({ key: { ...files(index).privateJwk }, format: 'jwk' }),
      'export public PEM': (index) => held(index).export({ format: 'pem', type: 'spki' }),
    },
  };
}

const PASSPHRASE = 'correct horse battery staple';
const [EXPORT, IMPORT] = ['export encrypted PEM', 'import encrypted PEM'];

/**
 * Nearly all of it is the runtime's own PBKDF2, with the 600,000 iterations that we write. Importing
 * is timed only beside node:crypto, since Firefox remembers what it has derived from a salt.
 */
const encryptedFiles: Suite = {
  name: `Key files with a passphrase, ${mlDsa65.name}`,
  targets: { [EXPORT]: {}, ...(nodeAlgorithm(mlDsa65.name) && { [IMPORT]: {} }) },
  async contenders() {
    const { privateKey } = mlDsa65.generateKeyPair();
    const write = (): Promise<string> => exportEncryptedKey(privateKey, 'pem', PASSPHRASE);
    const key = await write();
    const operations = { [EXPORT]: write, [IMPORT]: () => importEncryptedKey(key, PASSPHRASE) };
    const first: Contender = { name: 'pq-simd', group: 'ours', operations };
    if (!nodeAlgorithm(mlDsa65.name)) return [first];
    const { createPrivateKey } = process.getBuiltinModule('node:crypto');
    const read = (): unknown => createPrivateKey({ key, passphrase: PASSPHRASE });
    return [first, { name: 'node:crypto', group: 'platform', operations: { [IMPORT]: read } }];
  },
};

const plainFiles = [mlKem768, mlDsa65].map((scheme): Suite => ({
  name: `Key files, ${scheme.name}`,
  targets: Object.fromEntries(
    ROWS.map((row) => [row, row === 'import public JWK' ? { platform: 1.3 } : {}]),
  ),
  contenders() {
    const files = samples((): Files => {
      const { publicKey, privateKey } = scheme.generateKeyPair();
      return {
        publicPem: exportKey(publicKey, 'pem'),
        publicDer: exportKey(publicKey, 'der'),
        publicJwk: exportKey(publicKey, 'jwk'),
        privatePem: exportKey(privateKey, 'pem'),
        privateJwk: exportKey(privateKey, 'jwk'),
      };
    });
    return Promise.resolve([ours(files), ...(nodeAlgorithm(scheme.name) ? [node(files)] : [])]);
  },
}));

export default [...plainFiles, encryptedFiles];
