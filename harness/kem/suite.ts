// The rows of a KEM.
import type { AnyKem, HeldKem, KemPeer, KemSample } from './peer.js';
import { checkKemPeer } from './agreement.js';
import {
  asyncSamples,
  samples,
  type Contender,
  type Operation,
  type Suite,
  type Targets,
} from '../suite.js';

export interface KemTargets {
  readonly keygen: Targets;
  readonly encapsulate: Targets;
  readonly decapsulate: Targets;
  readonly held: Targets;
  /** Where it differs from held encapsulation's. */
  readonly heldDecapsulate?: Targets;
}

export function makeSample(scheme: AnyKem): KemSample {
  const { publicKey, privateKey } = scheme.generateKeyPair();
  return {
    publicKey: publicKey.toBytes(),
    privateKey: privateKey.toBytes(),
    seed: (privateKey as { toSeed?: () => Uint8Array<ArrayBuffer> }).toSeed?.(),
    ciphertext: publicKey.encapsulate().ciphertext,
  };
}

const ours = (scheme: AnyKem): KemPeer => ({
  name: 'pq-simd',
  group: 'ours',
  generate: () => scheme.generateKeyPair().publicKey.toBytes(),
  encapsulate: (sample) => scheme.importPublicKey(sample.publicKey).encapsulate(),
  decapsulate: (sample) =>
    scheme.importPrivateKey(sample.privateKey).decapsulate(sample.ciphertext),
  hold(sample) {
    const publicKey = scheme.importPublicKey(sample.publicKey);
    const privateKey = scheme.importPrivateKey(sample.privateKey);
    return {
      encapsulate: () => publicKey.encapsulate(),
      decapsulate: () => privateKey.decapsulate(sample.ciphertext),
    };
  },
});

async function contender(peer: KemPeer, sample: (index: number) => KemSample): Promise<Contender> {
  const encapsulate: Operation = (index) => peer.encapsulate(sample(index));
  const decapsulate: Operation = (index) => peer.decapsulate(sample(index));
  const held = await asyncSamples<HeldKem>(
    (index) =>
      peer.hold?.(sample(index)) ?? {
        encapsulate: () => encapsulate(index),
        decapsulate: () => decapsulate(index),
      },
  );
  return {
    name: peer.name,
    group: peer.group,
    operations: {
      keygen: () => peer.generate(),
      encapsulate,
      decapsulate,
      'encapsulate, held key': (index) => held(index).encapsulate(),
      'decapsulate, held key': (index) => held(index).decapsulate(),
    },
  };
}

/** `loadPeers` gives `undefined` for a peer that cannot run here. `first` is how we are called. */
export function kemSuite(
  scheme: AnyKem,
  { held, heldDecapsulate = held, ...oneShot }: KemTargets,
  loadPeers: () => Promise<(KemPeer | undefined)[]>,
  first: KemPeer = ours(scheme),
): Suite {
  return {
    name: scheme.name,
    targets: {
      ...oneShot,
      'encapsulate, held key': held,
      'decapsulate, held key': heldDecapsulate,
    },
    async contenders() {
      const sample = samples(() => makeSample(scheme));
      const peers = (await loadPeers()).filter((peer) => peer !== undefined);
      for (const peer of peers) await checkKemPeer(scheme, peer, sample(0));
      return Promise.all([first, ...peers].map((peer) => contender(peer, sample)));
    },
  };
}
