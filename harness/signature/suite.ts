// The rows of a signature scheme.
import type { AnySignatureScheme } from 'pq-simd/ml-dsa';
import type { HeldSignature, SignaturePeer, SignatureSample } from './peer.js';
import { checkSignaturePeer } from './agreement.js';
import {
  asyncSamples,
  SAMPLE_COUNT,
  samples,
  type Contender,
  type Suite,
  type Targets,
} from '../suite.js';

type Bytes = Uint8Array<ArrayBuffer>;

export const MESSAGE_BYTES = 32;

export interface SignatureTargets {
  readonly oneShot: Targets;
  readonly heldSign: Targets;
  readonly heldVerify: Targets;
  /** Where the one-shot rows have targets of their own. */
  readonly keygen?: Targets;
  readonly verify?: Targets;
}

export function makeSample(scheme: AnySignatureScheme): SignatureSample {
  const { publicKey, privateKey } = scheme.generateKeyPair();
  const message = crypto.getRandomValues(new Uint8Array(MESSAGE_BYTES));
  return {
    publicKey: publicKey.toBytes(),
    privateKey: privateKey.toBytes(),
    seed: privateKey.toSeed(),
    message,
    signature: privateKey.sign(message),
  };
}

const ours = (scheme: AnySignatureScheme): SignaturePeer => ({
  name: 'pq-simd',
  group: 'ours',
  generate: () => scheme.generateKeyPair().publicKey.toBytes(),
  sign: ({ privateKey }, message) => scheme.importPrivateKey(privateKey).sign(message),
  verify: ({ publicKey, signature, message }) =>
    scheme.importPublicKey(publicKey).verify(signature, message),
  hold(sample) {
    const publicKey = scheme.importPublicKey(sample.publicKey);
    const privateKey = scheme.importPrivateKey(sample.privateKey);
    return {
      sign: (message) => privateKey.sign(message),
      verify: (signature, message) => publicKey.verify(signature, message),
    };
  },
});

async function contender(
  peer: SignaturePeer,
  sample: (index: number) => SignatureSample,
  count: number,
): Promise<Contender> {
  const held = await asyncSamples<HeldSignature>(
    (index) =>
      peer.hold?.(sample(index)) ?? {
        sign: (message) => peer.sign(sample(index), message),
        verify: () => peer.verify(sample(index)),
      },
    count,
  );
  // The number of attempts varies with the message, so no two calls sign the same one, and a batch
  // gives a mean.
  const message = new Uint8Array(MESSAGE_BYTES);
  const counter = new Uint32Array(message.buffer);
  const numbered = (index: number): Bytes => ((counter[0] = index), message);
  return {
    name: peer.name,
    group: peer.group,
    operations: {
      keygen: () => peer.generate(),
      sign: (index) => peer.sign(sample(index), numbered(index)),
      verify: (index) => peer.verify(sample(index)),
      'sign, held key': (index) => held(index).sign(numbered(index)),
      'verify, held key': (index) =>
        held(index).verify(sample(index).signature, sample(index).message),
    },
  };
}

/** An SLH-DSA signature takes up to a second to make. */
const sampleCountOf = ({ name }: AnySignatureScheme): number =>
  name.startsWith('SLH-DSA') ? (name.endsWith('s') ? 2 : 8) : SAMPLE_COUNT;

/** `loadPeers` gives `undefined` for a peer that cannot run here. `first` is how we are called. */
export function signatureSuite(
  scheme: AnySignatureScheme,
  { oneShot, heldSign, heldVerify, keygen = oneShot, verify = oneShot }: SignatureTargets,
  loadPeers: () => Promise<(SignaturePeer | undefined)[]>,
  first: SignaturePeer = ours(scheme),
): Suite {
  return {
    name: scheme.name,
    targets: {
      keygen,
      sign: oneShot,
      verify,
      'sign, held key': heldSign,
      'verify, held key': heldVerify,
    },
    async contenders() {
      const count = sampleCountOf(scheme);
      const sample = samples(() => makeSample(scheme), count);
      const peers = (await loadPeers()).filter((peer) => peer !== undefined);
      for (const peer of peers) await checkSignaturePeer(scheme, peer, sample(0));
      return Promise.all([first, ...peers].map((peer) => contender(peer, sample, count)));
    },
  };
}
