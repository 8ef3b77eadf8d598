import { PQS_MU_BYTES, PQS_MU_STREAM_BYTES } from '../generated/interface.js';
import { typeError } from '../inputs.js';
import { hash as hashIn } from '../runtime/hash.js';
import { MAX_MESSAGE_BYTES } from '../runtime/module.js';
import type { SignatureSet } from '../signature/engine.js';
import type { MuFunction } from '../signature/mu.js';
import type * as api from '../signature/types.js';
import { createSigner, prehashed, pure, securityLevelOf, type Mode } from './signer.js';
import type { CHash, DSA } from './types.js';

type Set = SignatureSet<MuFunction | 'pqs_hash_shake256'>;

/** Sign_internal takes M' as it is: mu = H(H(pk) || M'). */
function internal({
  module,
}: Set): Mode<'externalMu', api.SignaturePublicKey, api.SignaturePrivateKey> {
  function muOf(
    key: api.SignaturePublicKey,
    msg: Uint8Array,
    externalMu: unknown = false,
  ): Uint8Array {
    if (typeof externalMu !== 'boolean')
      throw typeError('opts.externalMu', 'a boolean', externalMu);
    if (externalMu) return msg;
    const tr = hashIn(module, (all) => all.pqs_hash_shake256, PQS_MU_BYTES, [key.toBytes()]);
    return module.call((frame) => {
      // A zeroed stream is plain SHAKE-256.
      const [stream, mu] = [frame.reserve(PQS_MU_STREAM_BYTES), frame.reserve(PQS_MU_BYTES)];
      for (const part of [tr, msg]) {
        frame.forEachPiece(part, MAX_MESSAGE_BYTES, (address, length) =>
          frame.functions.pqs_mu_update(stream, address, length),
        );
      }
      frame.functions.pqs_mu_finish(stream, mu);
      return frame.read(mu, PQS_MU_BYTES);
    });
  }
  return {
    type: 'internal-ml-dsa',
    option: 'externalMu',
    sign: (key, msg, externalMu, hedging) =>
      key.signMu(muOf(key.publicKey, msg, externalMu), hedging),
    verify: (key, sig, msg, externalMu) => key.verifyMu(sig, muOf(key, msg, externalMu)),
  };
}

export function nobleMlDsa(scheme: api.SignatureScheme, set: Set): DSA {
  const securityLevel = securityLevelOf(set);
  return Object.freeze({
    ...createSigner(scheme, set, pure('ml-dsa')),
    securityLevel,
    internal: Object.freeze(createSigner(scheme, set, internal(set))),
    prehash: (hash: CHash) =>
      Object.freeze({
        ...createSigner(scheme, set, prehashed('ml-dsa', set, hash)),
        securityLevel,
      }),
  });
}
