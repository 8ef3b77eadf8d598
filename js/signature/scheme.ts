// Methods are closures, so that they also work detached from their scheme.
import { viewExactly } from '../inputs.js';
import { KeyMaterial, type KeyPairMaterial } from '../keys/material.js';
import { keepPublic } from '../keys/public-bytes.js';
import { copyPrivateKey, Secret } from '../keys/secret.js';
import type { KeyPair } from '../keys/types.js';
import { refuseOptions } from '../options.js';
import { randomSourceIn } from '../random.js';
import { SignatureEngine, type SignatureSet } from './engine.js';
import type { PrepareMessage, SignerState, VerifierState } from './keys.js';
import type { SignatureSchemeOf } from './types.js';

/** What sets one kind of signature scheme apart from another. */
export interface SignatureKind<More extends string, Public, Private> {
  readonly PublicKey: new (state: VerifierState<More>) => Public;
  readonly PrivateKey: new (state: SignerState<More>, publicKey: Public) => Private;
  readonly prepare: PrepareMessage;
  /** Where some bytes of the right length are no public key. */
  readonly checkPublicKey?: (name: string, bytes: Uint8Array) => void;
}

export function signatureScheme<More extends string, Public, Private>(
  set: SignatureSet<More>,
  { PublicKey, PrivateKey, prepare, checkPublicKey }: SignatureKind<More, Public, Private>,
): SignatureSchemeOf<Public, Private> {
  const { name } = set;
  const engine = new SignatureEngine(set);
  const [publicKeyName, privateKeyName] = [`The ${name} public key`, `The ${name} private key`];
  const sizes = Object.freeze({
    publicKey: set.publicKeyBytes,
    privateKey: set.privateKeyBytes,
    signature: set.signatureBytes,
    seed: set.keygenRandomBytes,
  });

  function keyPair(parts: KeyPairMaterial): KeyPair<Public, Private> {
    const publicKey = new PublicKey({ engine, material: parts.publicKey, prepare });
    const secret = new Secret(name, sizes.privateKey, parts.privateKey);
    const state = { engine, secret, publicKey: parts.publicKey, prepare };
    return { publicKey, privateKey: new PrivateKey(state, publicKey) };
  }

  return Object.freeze({
    name,
    sizes,

    generateKeyPair: (options?: unknown) => keyPair(engine.generate(randomSourceIn(options))),

    keyPairFromSeed(input: unknown, extra?: unknown) {
      refuseOptions(extra);
      const seed = viewExactly(`The ${name} seed`, input, sizes.seed);
      return keyPair(engine.generate(() => seed));
    },

    importPublicKey(input: unknown, extra?: unknown) {
      refuseOptions(extra);
      const bytes = keepPublic(viewExactly(publicKeyName, input, sizes.publicKey));
      checkPublicKey?.(publicKeyName, bytes);
      return new PublicKey({ engine, material: new KeyMaterial(bytes), prepare });
    },

    importPrivateKey(input: unknown, extra?: unknown) {
      refuseOptions(extra);
      const bytes = copyPrivateKey(privateKeyName, input, sizes);
      return keyPair(engine.importPrivateKey(privateKeyName, bytes)).privateKey;
    },
  });
}
