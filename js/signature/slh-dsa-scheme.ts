// SLH-DSA reads a message twice to sign it, so it signs no streams: sign the digest of one instead.
import { consume } from '../bytes.js';
import { lengthError, type Bytes } from '../inputs.js';
import { handleOf } from '../keys/opaque.js';
import { signDigest, verifyDigest } from './digests.js';
import type { SignatureSet } from './engine.js';
import { PlainPrivateKey } from './keys.js';
import { wholeMessage, type Message } from './message.js';
import { SaltedPublicKey, type SaltedFunction } from './salted.js';
import { signatureScheme } from './scheme.js';
import type * as api from './types.js';

/** A message is copied into WebAssembly memory, which ends at twice this. */
const MAX_SIGNED_BYTES = 2 ** 30;

export function fitting(bytes: Uint8Array, context: Uint8Array): Message {
  if (bytes.length <= MAX_SIGNED_BYTES) return wholeMessage(bytes, context);
  throw lengthError('The message', `at most ${MAX_SIGNED_BYTES}`, bytes.length, ' Use signDigest.');
}

class SlhDsaPublicKey extends SaltedPublicKey implements api.SlhDsaPublicKey {
  protected get saltOffset(): number {
    return 0;
  }

  verifyDigest(signature: unknown, digest: unknown, hash: unknown, options?: unknown): boolean {
    return verifyDigest(handleOf(this), signature, digest, hash, options);
  }
}

class SlhDsaPrivateKey
  extends PlainPrivateKey<SlhDsaPublicKey, SaltedFunction>
  implements api.SlhDsaPrivateKey
{
  /** Every private key starts with its seed. */
  override toSeed(extra?: unknown): Bytes {
    return consume(this.toBytes(extra), (key) =>
      key.slice(0, handleOf(this).engine.set.keygenRandomBytes),
    );
  }

  signDigest(digest: unknown, hash: unknown, options?: unknown): Bytes {
    return signDigest(handleOf(this), digest, hash, options);
  }
}

export const slhDsaScheme = (set: SignatureSet<SaltedFunction>): api.SlhDsaScheme =>
  signatureScheme(set, {
    PublicKey: SlhDsaPublicKey,
    PrivateKey: SlhDsaPrivateKey,
    prepare: fitting,
  });
