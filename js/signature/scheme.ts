import { viewExactly } from '../inputs.js';
import { KeyMaterial } from '../keys/material.js';
import { keepPublic } from '../keys/public-bytes.js';
import { copyPrivateKey, Secret } from '../keys/secret.js';
import type { KeyPair } from '../keys/types.js';
import { randomSourceIn } from '../random.js';
import { SignatureEngine, type KeyParts, type SignatureParameters } from './engine.js';
import { SignaturePrivateKey, SignaturePublicKey } from './keys.js';
import type { SignatureScheme } from './types.js';

// Methods are closures, so that they also work detached from their scheme.
export function signatureScheme(parameters: SignatureParameters): SignatureScheme {
  const { name, sizes } = parameters;
  const privateKeyName = `The ${name} private key`;
  let started: SignatureEngine | undefined;
  const engine = (): SignatureEngine => (started ??= new SignatureEngine(parameters));

  function keyPair(parts: KeyParts): KeyPair<SignaturePublicKey, SignaturePrivateKey> {
    const secret = new Secret(name, sizes.privateKey, parts.privateKey);
    const privateKey = new SignaturePrivateKey(engine(), secret, new KeyMaterial(parts.publicKey));
    return { publicKey: privateKey.publicKey, privateKey };
  }

  return Object.freeze<SignatureScheme>({
    name,
    sizes: Object.freeze(sizes),

    generateKeyPair(options) {
      const source = randomSourceIn(options);
      return keyPair(engine().generate(source));
    },

    keyPairFromSeed(input) {
      const seed = viewExactly(`The ${name} seed`, input, sizes.seed);
      return keyPair(engine().generate(() => seed));
    },

    importPublicKey(input) {
      const bytes = keepPublic(viewExactly(`The ${name} public key`, input, sizes.publicKey));
      return new SignaturePublicKey(engine(), new KeyMaterial(bytes));
    },

    importPrivateKey(input) {
      const bytes = copyPrivateKey(privateKeyName, input, sizes);
      return keyPair(engine().importPrivateKey(privateKeyName, bytes)).privateKey;
    },
  });
}
