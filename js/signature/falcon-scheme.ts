// Falcon draws its nonce before it reads the message, so it can sign in chunks.
import { consume } from '../bytes.js';
import { pqSimdError } from '../errors.js';
import { viewData, type Bytes } from '../inputs.js';
import { handleOf } from '../keys/opaque.js';
import { readOptions, type Options } from '../options.js';
import { fillRandom, type RandomSource } from '../random.js';
import { MAX_MESSAGE_BYTES } from '../runtime/module.js';
import { checkStatus } from '../runtime/status.js';
import { drain } from '../streams/drain.js';
import type { SignatureSet } from './engine.js';
import { signerOf } from './incremental.js';
import { PlainPrivateKey, type SignerState } from './keys.js';
import { NO_CONTEXT, wholeMessage } from './message.js';
import { contextIn, hedgingIn, SIGN_OPTIONS, signalIn } from './options.js';
import { SaltedPublicKey, saltedStream, type SaltedFunction } from './salted.js';
import { signatureScheme } from './scheme.js';
import type * as api from './types.js';

export type FalconFunction = SaltedFunction | 'pqs_signature_check_public_key';

/** The options of the other schemes are read too, so that the error can say why Falcon lacks them. */
function sourceIn(
  { engine }: SignerState<FalconFunction>,
  given: Options<(typeof SIGN_OPTIONS)[number]>,
): RandomSource | undefined {
  contextIn(given, engine.set);
  const { deterministic, source } = hedgingIn(given);
  if (!deterministic) return source;
  const message = `${engine.name} has no deterministic signatures: each needs a fresh nonce. Use ML-DSA or SLH-DSA.`;
  throw pqSimdError('INVALID_OPTION', message);
}

/** A signer signs once, so its nonce never serves two signatures. */
function createSigner(
  { engine, secret, publicKey }: SignerState<FalconFunction>,
  source: RandomSource | undefined,
): api.Signer {
  const random = new Uint8Array(engine.set.signRandomBytes);
  fillRandom(random, source);
  secret.open();
  return signerOf(saltedStream(engine.set, random, publicKey, NO_CONTEXT), secret, (message) =>
    consume(random, () =>
      engine.sign(secret, message, { deterministic: false, source: () => random }),
    ),
  );
}

class FalconPublicKey extends SaltedPublicKey<FalconFunction> implements api.FalconPublicKey {
  protected get saltOffset(): number {
    return 1;
  }
}

class FalconPrivateKey
  extends PlainPrivateKey<FalconPublicKey, FalconFunction>
  implements api.FalconPrivateKey
{
  override sign(message: unknown, options?: unknown): Bytes {
    const state = handleOf(this);
    const source = sourceIn(state, readOptions(options, SIGN_OPTIONS));
    const bytes = viewData('The message', message);
    if (bytes.length <= MAX_MESSAGE_BYTES) {
      return state.engine.sign(state.secret, wholeMessage(bytes, NO_CONTEXT), {
        deterministic: false,
        source,
      });
    }
    // The caller's source could change the message.
    const kept = source ? new Uint8Array(bytes) : bytes;
    return createSigner(state, source).update(kept).sign();
  }

  signStream(source: unknown, options?: unknown): Promise<Bytes> {
    return drain(source, () => {
      const given = readOptions(options, [...SIGN_OPTIONS, 'signal']);
      const signal = signalIn(given);
      const sink = createSigner(handleOf(this), sourceIn(handleOf(this), given));
      return { signal, sink, finish: () => sink.sign() };
    });
  }

  createSigner(options?: unknown): api.Signer {
    const state = handleOf(this);
    return createSigner(state, sourceIn(state, readOptions(options, SIGN_OPTIONS)));
  }
}

export const falconScheme = (set: SignatureSet<FalconFunction>): api.FalconScheme =>
  signatureScheme(set, {
    PublicKey: FalconPublicKey,
    PrivateKey: FalconPrivateKey,
    prepare: wholeMessage,
    checkPublicKey(name, bytes) {
      const status = set.module.call((frame) =>
        frame.functions.pqs_signature_check_public_key(
          set.address,
          frame.add(bytes),
          frame.workspace,
        ),
      );
      checkStatus(name, status);
    },
  });
