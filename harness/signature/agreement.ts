// A peer that computes something else would make its times meaningless.
import type { BytesLike, AnySignatureScheme } from 'pq-simd/ml-dsa';
import type { SignaturePeer, SignatureSample } from './peer.js';

/** Throws unless the peer and `scheme` accept each other's signatures, by every route that is timed. */
export async function checkSignaturePeer(
  scheme: AnySignatureScheme,
  peer: SignaturePeer,
  sample: SignatureSample,
): Promise<void> {
  const { signature, message } = sample;
  const publicKey = scheme.importPublicKey(sample.publicKey);
  const isValid = (made: unknown): boolean => publicKey.verify(made as BytesLike, message);

  const verdicts = [isValid(await peer.sign(sample, message)), await peer.verify(sample)];
  const held = await peer.hold?.(sample);
  if (held) verdicts.push(isValid(await held.sign(message)), await held.verify(signature, message));
  if (verdicts.some((verdict) => verdict !== true)) {
    throw new Error(`${peer.name} and pq-simd disagree on ${scheme.name} signatures.`);
  }
  const generated = (await peer.generate()) as BytesLike & { publicKey?: BytesLike };
  scheme.importPublicKey(generated.publicKey ?? generated);
}
