// A scheme that signs only mu, as ML-DSA does, can also take a message in chunks, as mu or as a digest.
import { viewBytes, viewData, type Bytes } from '../inputs.js';
import { handleOf } from '../keys/opaque.js';
import { readOptions, type Options } from '../options.js';
import { MAX_MESSAGE_BYTES } from '../runtime/module.js';
import { drain } from '../streams/drain.js';
import { signDigest, verifyDigest } from './digests.js';
import type { SignatureSet } from './engine.js';
import { signerOf, verifierOf } from './incremental.js';
import { PlainPrivateKey, PlainPublicKey, type SignerState, type VerifierState } from './keys.js';
import { muMessage, wholeMessage } from './message.js';
import { muOf, muStream, type MuFunction } from './mu.js';
import {
  CONTEXT_OPTIONS,
  contextIn,
  HEDGING_OPTIONS,
  hedgingIn,
  SIGN_OPTIONS,
  signalIn,
} from './options.js';
import { signatureScheme } from './scheme.js';
import type * as api from './types.js';

function createSigner(
  { engine, secret, publicKey }: SignerState<MuFunction>,
  options: Options<(typeof SIGN_OPTIONS)[number]>,
): api.Signer {
  const hedging = hedgingIn(options);
  const context = contextIn(options, engine.set);
  secret.open();
  return signerOf(muStream(engine.set, publicKey, context), secret, (message) =>
    engine.sign(secret, message, hedging),
  );
}

const createVerifier = (
  { engine, material }: VerifierState<MuFunction>,
  options: Options<'context'>,
): api.Verifier =>
  verifierOf(muStream(engine.set, material, contextIn(options, engine.set)), (signature, message) =>
    engine.verify(material, signature, message),
  );

class MuPublicKey extends PlainPublicKey<MuFunction> implements api.SignaturePublicKey {
  verifyStream(signature: unknown, source: unknown, options?: unknown): Promise<boolean> {
    return drain(source, () => {
      const given = readOptions(options, [...CONTEXT_OPTIONS, 'signal']);
      const signal = signalIn(given);
      const sink = createVerifier(handleOf(this), given);
      const kept = new Uint8Array(viewBytes('The signature', signature));
      return { signal, sink, finish: () => sink.verify(kept) };
    });
  }

  createVerifier(options?: unknown): api.Verifier {
    return createVerifier(handleOf(this), readOptions(options, CONTEXT_OPTIONS));
  }

  verifyDigest(signature: unknown, digest: unknown, hash: unknown, options?: unknown): boolean {
    return verifyDigest(handleOf(this), signature, digest, hash, options);
  }

  computeMu(message: unknown, options?: unknown): Bytes {
    const { engine, material } = handleOf(this);
    const context = contextIn(readOptions(options, CONTEXT_OPTIONS), engine.set);
    return muOf(engine.set, material, context, viewData('The message', message));
  }

  verifyMu(signature: unknown, mu: unknown, options?: unknown): boolean {
    const { engine, material } = handleOf(this);
    // A context here would otherwise seem to have been checked.
    readOptions(options, []);
    return engine.verify(material, viewBytes('The signature', signature), muMessage(mu));
  }
}

class MuPrivateKey
  extends PlainPrivateKey<MuPublicKey, MuFunction>
  implements api.SignaturePrivateKey
{
  signStream(source: unknown, options?: unknown): Promise<Bytes> {
    return drain(source, () => {
      const given = readOptions(options, [...SIGN_OPTIONS, 'signal']);
      const signal = signalIn(given);
      const sink = createSigner(handleOf(this), given);
      return { signal, sink, finish: () => sink.sign() };
    });
  }

  createSigner(options?: unknown): api.Signer {
    return createSigner(handleOf(this), readOptions(options, SIGN_OPTIONS));
  }

  signDigest(digest: unknown, hash: unknown, options?: unknown): Bytes {
    return signDigest(handleOf(this), digest, hash, options);
  }

  signMu(mu: unknown, options?: unknown): Bytes {
    const { engine, secret } = handleOf(this);
    const hedging = hedgingIn(readOptions(options, HEDGING_OPTIONS));
    return engine.sign(secret, muMessage(mu), hedging);
  }
}

export const muSignatureScheme = (set: SignatureSet<MuFunction>): api.SignatureScheme =>
  signatureScheme(set, {
    PublicKey: MuPublicKey,
    PrivateKey: MuPrivateKey,
    // A short message goes into the module as it is. A long one is hashed a piece at a time.
    prepare: (bytes, context, publicKey) =>
      bytes.length <= MAX_MESSAGE_BYTES
        ? wholeMessage(bytes, context)
        : muMessage(muOf(set, publicKey, context, bytes)),
  });
