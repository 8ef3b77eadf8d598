// Mu, the hash of the public key, the context and the message.
import { PQS_MU_BYTES } from '../generated/interface.js';
import type { Bytes } from '../inputs.js';
import type { KeyMaterial } from '../keys/material.js';
import type { SignatureSet } from './engine.js';
import { muMessage } from './message.js';
import { MessageStream } from './stream.js';

export type MuFunction = `pqs_mu_${'begin' | 'update' | 'finish'}`;

/** The context has been checked. */
export const muStream = (
  { module, address }: SignatureSet<MuFunction>,
  publicKey: KeyMaterial,
  context: Uint8Array,
): MessageStream<MuFunction> =>
  new MessageStream<MuFunction>({
    module,
    context,
    begin: (frame, state) =>
      frame.functions.pqs_mu_begin(
        address,
        state,
        frame.add(publicKey.bytes),
        frame.add(context),
        context.length,
      ),
    update: (frame, state, bytes, length) => frame.functions.pqs_mu_update(state, bytes, length),
    conclude(frame, state) {
      const mu = frame.reserve(PQS_MU_BYTES);
      frame.functions.pqs_mu_finish(state, mu);
      return muMessage(frame.read(mu, PQS_MU_BYTES));
    },
  });

export const muOf = (
  set: SignatureSet<MuFunction>,
  publicKey: KeyMaterial,
  context: Uint8Array,
  message: Uint8Array,
): Bytes =>
  muStream(set, publicKey, context)
    .update(message)
    .finish(({ bytes }) => bytes.slice(), true);
