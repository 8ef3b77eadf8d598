// Falcon and SLH-DSA hash a salt from the signature before the message. So a verifier must have the
// signature first, and there is no `createVerifier`.
import { PQS_MU_STREAM_BYTES, PQS_SALTED_STREAM } from '../generated/interface.js';
import { viewBytes, viewData } from '../inputs.js';
import type { KeyMaterial } from '../keys/material.js';
import { handleOf } from '../keys/opaque.js';
import { readOptions } from '../options.js';
import { MAX_MESSAGE_BYTES } from '../runtime/module.js';
import { drain } from '../streams/drain.js';
import type { SignatureSet } from './engine.js';
import { PlainPublicKey } from './keys.js';
import { NO_CONTEXT, wholeMessage, type Message } from './message.js';
import { CONTEXT_OPTIONS, contextIn, signalIn } from './options.js';
import { MessageStream } from './stream.js';

/** csrc/api/salted_stream.h */
export type SaltedFunction = `pqs_salted_${'begin' | 'update'}`;

const MAX_SALT_BYTES = 40;

/** The context has been checked. The salt is the start of `salted`, which is read later. */
export const saltedStream = (
  { module, address }: SignatureSet<SaltedFunction>,
  salted: Uint8Array,
  publicKey: KeyMaterial,
  context: Uint8Array,
): MessageStream<SaltedFunction> =>
  new MessageStream<SaltedFunction>({
    module,
    context,
    begin(frame, state) {
      const [salt, key] = [
        frame.add(salted.subarray(0, MAX_SALT_BYTES)),
        frame.add(publicKey.bytes),
      ];
      frame.functions.pqs_salted_begin(
        address,
        state,
        salt,
        key,
        frame.add(context),
        context.length,
      );
    },
    update: (frame, state, bytes, length) =>
      frame.functions.pqs_salted_update(address, state, bytes, length),
    conclude: (frame, state) => ({
      bytes: frame.read(state, PQS_MU_STREAM_BYTES),
      context: NO_CONTEXT,
      form: PQS_SALTED_STREAM,
    }),
  });

export abstract class SaltedPublicKey<More extends string = never> extends PlainPublicKey<
  SaltedFunction | More
> {
  /** How many bytes of a signature come before its salt. */
  protected abstract get saltOffset(): number;

  override verify(signature: unknown, message: unknown, options?: unknown): boolean {
    const { engine, material } = handleOf(this);
    const context = contextIn(readOptions(options, CONTEXT_OPTIONS), engine.set);
    const [bytes, signed] = [
      viewData('The message', message),
      viewBytes('The signature', signature),
    ];
    const verify = (prepared: Message): boolean => engine.verify(material, signed, prepared);
    return bytes.length <= MAX_MESSAGE_BYTES
      ? verify(wholeMessage(bytes, context))
      : saltedStream(engine.set, signed.subarray(this.saltOffset), material, context)
          .update(bytes)
          .finish(verify);
  }

  verifyStream(signature: unknown, source: unknown, options?: unknown): Promise<boolean> {
    return drain(source, () => {
      const { engine, material } = handleOf(this);
      const given = readOptions(options, [...CONTEXT_OPTIONS, 'signal']);
      const [signal, context] = [signalIn(given), contextIn(given, engine.set)];
      const kept = new Uint8Array(viewBytes('The signature', signature));
      const sink = saltedStream(engine.set, kept.subarray(this.saltOffset), material, context);
      return {
        signal,
        sink,
        finish: () => sink.finish((message) => engine.verify(material, kept, message)),
      };
    });
  }
}
