import { pqSimdError } from '../errors.js';
import { PQS_PREFIXED_MESSAGE } from '../generated/interface.js';
import type { BasePrivateKey, BasePublicKey } from '../keys/base.js';
import { handleOf } from '../keys/opaque.js';
import type { SignatureSet } from '../signature/engine.js';
import type { SignerState, VerifierState } from '../signature/keys.js';
import { NO_CONTEXT, type Message } from '../signature/message.js';
import { hedgingIn } from '../signature/options.js';
import { fitting } from '../signature/slh-dsa-scheme.js';
import type * as api from '../signature/types.js';
import { createSigner, prehashed, pure, securityLevelOf, type Mode } from './signer.js';
import type { CHash, SphincsSigner } from './types.js';

function prefixed(msg: Uint8Array, context: unknown): Message {
  if (context !== undefined) {
    throw pqSimdError(
      'UNKNOWN_OPTION',
      'Unknown option "context". An internal message holds its own.',
    );
  }
  return { ...fitting(msg, NO_CONTEXT), form: PQS_PREFIXED_MESSAGE };
}

/** slh_sign_internal takes M' as it is, which no method of a key does. */
const INTERNAL: Mode<'context', api.SlhDsaPublicKey, api.SlhDsaPrivateKey> = {
  type: 'internal-slh-dsa',
  option: 'context',
  sign(key, msg, context, hedging) {
    const { engine, secret } = handleOf(key as unknown as BasePrivateKey<SignerState>);
    return engine.sign(secret, prefixed(msg, context), hedgingIn(hedging));
  },
  verify(key, sig, msg, context) {
    const { engine, material } = handleOf(key as unknown as BasePublicKey<VerifierState>);
    return engine.verify(material, sig, prefixed(msg, context));
  },
};

export const nobleSlhDsa = (scheme: api.SlhDsaScheme, set: SignatureSet): SphincsSigner =>
  Object.freeze({
    ...createSigner(scheme, set, pure('slh-dsa')),
    securityLevel: securityLevelOf(set),
    internal: Object.freeze(createSigner(scheme, set, INTERNAL)),
    prehash: (hash: CHash) =>
      Object.freeze(createSigner(scheme, set, prehashed('slh-dsa', set, hash))),
  });
