import { viewExactly, type Bytes } from '../inputs.js';
import { KeyMaterial } from '../keys/material.js';
import { keepPublic } from '../keys/public-bytes.js';
import { copyPrivateKey, Secret } from '../keys/secret.js';
import type { KeyPair } from '../keys/types.js';
import { randomSourceIn } from '../random.js';
import { checkKeyStatus, OK } from '../runtime/status.js';
import { KemEngine, type KemParameters } from './engine.js';
import { BareKemPrivateKey, KemPrivateKey, KemPublicKey, SeededKemPrivateKey } from './keys.js';
import type * as api from './types.js';

/** Where the public key lies in the private key's encoding. */
interface PublicKeyOffset {
  readonly publicKeyOffset: number;
}

type PrivateKeyClass<Private> = new (
  engine: KemEngine,
  secret: Secret,
  publicKey: KemPublicKey,
) => Private;

// Methods are closures, so that they also work detached from their scheme.
function createKem<Private extends api.BareKemPrivateKey>(
  parameters: KemParameters & Partial<PublicKeyOffset>,
  PrivateKey: PrivateKeyClass<Private>,
): api.Kem<Private> {
  const { name, sizes, publicKeyOffset = 0 } = parameters;
  const publicKeyName = `The ${name} public key`;
  const privateKeyName = `The ${name} private key`;
  let started: KemEngine | undefined;
  const engine = (): KemEngine => (started ??= new KemEngine(parameters));

  function keyPair(publicBytes: Bytes, privateBytes: Bytes): KeyPair<KemPublicKey, Private> {
    const publicKey = new KemPublicKey(engine(), publicBytes);
    const secret = new Secret(name, sizes.privateKey, new KeyMaterial(privateBytes));
    return { publicKey, privateKey: new PrivateKey(engine(), secret, publicKey) };
  }

  return {
    name,
    sizes: Object.freeze(sizes),

    generateKeyPair(options) {
      const source = randomSourceIn(options);
      const { publicKey, privateKey } = engine().generate(source, 'seed' in sizes);
      return keyPair(publicKey, privateKey);
    },

    importPublicKey(input) {
      const bytes = keepPublic(viewExactly(publicKeyName, input, sizes.publicKey));
      checkKeyStatus(publicKeyName, engine().checkPublicKey(bytes));
      return new KemPublicKey(engine(), bytes);
    },

    importPrivateKey(input) {
      const bytes = copyPrivateKey(privateKeyName, input, sizes);
      const status = engine().checkPrivateKey(bytes);
      if (status !== OK) bytes.fill(0);
      checkKeyStatus(privateKeyName, status);
      const publicLength = 'publicKeyOffset' in parameters ? sizes.publicKey : 0;
      const publicBytes = bytes.subarray(publicKeyOffset, publicKeyOffset + publicLength);
      return keyPair(keepPublic(publicBytes), bytes).privateKey;
    },
  };
}

/** A KEM whose private key does not contain its public key. */
export function bareKem(parameters: KemParameters): api.Kem<api.BareKemPrivateKey> {
  return Object.freeze(createKem(parameters, BareKemPrivateKey));
}

export function kem(parameters: KemParameters & PublicKeyOffset): api.Kem {
  return Object.freeze(createKem(parameters, KemPrivateKey));
}

/** A KEM whose standard takes the randomness of key generation as a seed. */
export function seededKem(
  parameters: KemParameters<api.SeededKemSizes> & PublicKeyOffset,
): api.SeededKem {
  const { name, sizes } = parameters;
  const scheme = createKem(parameters, SeededKemPrivateKey);
  return Object.freeze({
    ...scheme,
    sizes,
    keyPairFromSeed(input: unknown) {
      const seed = viewExactly(`The ${name} seed`, input, sizes.seed);
      return scheme.generateKeyPair({ random: () => seed });
    },
  });
}
