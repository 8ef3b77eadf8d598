// Keys to and from files, with refusals in words for someone who is not programming.
import { isPqSimdError, type Key } from 'pq-simd';
import { exportKey, importKey } from 'pq-simd/formats';
import { readPart } from '../ui/files.js';
import { formatSize } from '../ui/format.js';

type PrivateKey = Key & { readonly publicKey: Key };

export interface KeyScheme {
  readonly name: string;
  readonly sizes: { readonly publicKey: number; readonly privateKey: number };
  generateKeyPair(): { publicKey: Key; privateKey: PrivateKey };
  importPublicKey(bytes: Uint8Array): Key;
  importPrivateKey(bytes: Uint8Array): PrivateKey;
}

export interface Keys {
  readonly scheme: KeyScheme;
  readonly publicKey: Key;
  readonly privateKey?: PrivateKey | undefined;
  readonly origin: string;
}

const MAX_FILE_BYTES = 1_000_000;

/** Falcon has no standard key file yet, so its keys are saved as they are. */
const isRaw = (algorithm: string): boolean => algorithm.startsWith('Falcon');

export function keyFileOf(key: Key): [name: string, content: BlobPart] {
  const name = `${key.algorithm.toLowerCase()}-${key.type}`;
  return isRaw(key.algorithm)
    ? [`${name}.key`, key.toBytes()]
    : [`${name}.pem`, exportKey(key, 'pem')];
}

function parse(file: File, bytes: Uint8Array, schemes: readonly KeyScheme[]): Key {
  // Padded and compressed Falcon have the same keys, so only the file's name can tell them apart.
  const [named] = file.name.split(/-(?:public|private)/);
  const isNamed = ({ name }: KeyScheme): boolean => name.toLowerCase() === named;
  const raw = [...schemes.filter(isNamed), ...schemes].find(
    ({ name, sizes }) => isRaw(name) && [sizes.publicKey, sizes.privateKey].includes(bytes.length),
  );
  try {
    return importKey(bytes);
  } catch (error) {
    if (!raw) throw error;
    return bytes.length === raw.sizes.publicKey
      ? raw.importPublicKey(bytes)
      : raw.importPrivateKey(bytes);
  }
}

const FAULTS: Readonly<Record<string, string>> = {
  ENCRYPTED_KEY: 'is locked with a passphrase, which this page cannot ask for',
  UNSUPPORTED_KEY: 'holds a kind of key that this page cannot use',
  INVALID_KEY: 'holds a damaged key',
};

/** `schemes` are those that may be loaded, the likeliest first. */
export async function readKeyFile(
  file: File,
  schemes: readonly KeyScheme[],
  wanted: string,
): Promise<Keys> {
  const refusal = (fault: string, cause?: unknown): Error =>
    new Error(`${file.name} ${fault}. Load ${wanted}.`, { cause });
  if (file.size > MAX_FILE_BYTES)
    throw refusal(`has ${formatSize(file.size)}, far too many for a key`);
  let key;
  try {
    key = parse(file, await readPart(file), schemes);
  } catch (error) {
    if (!isPqSimdError(error)) throw error;
    throw refusal(FAULTS[error.code] ?? 'does not hold one key that this page can read', error);
  }
  const scheme = schemes.find(({ name }) => name === key.algorithm);
  if (!scheme) throw refusal(`holds a key for ${key.algorithm}, which has another job`);
  const privateKey = key.type === 'private' ? (key as PrivateKey) : undefined;
  return {
    scheme,
    publicKey: privateKey?.publicKey ?? key,
    privateKey,
    origin: `from ${file.name}`,
  };
}
