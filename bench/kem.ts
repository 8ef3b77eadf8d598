// The rows of a KEM.
import type { BareKemPrivateKey, Kem } from 'pq-simd';
import { checkKemPeer } from './kem-interoperation.js';
import {
  asyncSamples,
  samples,
  type Contender,
  type Operation,
  type Suite,
  type Targets,
} from './suite.js';

export type AnyKem = Kem<BareKemPrivateKey>;

export interface KemSample {
  readonly publicKey: Uint8Array<ArrayBuffer>;
  readonly privateKey: Uint8Array<ArrayBuffer>;
  readonly seed: Uint8Array<ArrayBuffer> | undefined;
  readonly ciphertext: Uint8Array<ArrayBuffer>;
}

export interface HeldKem {
  encapsulate(): unknown;
  decapsulate(): unknown;
}

/** A library, called in its fastest way. */
export interface KemPeer extends Pick<Contender, 'name' | 'group'> {
  /** Makes a key pair and the bytes of its public key. */
  generate(): unknown;
  /** From key bytes. */
  encapsulate(sample: KemSample): unknown;
  decapsulate(sample: KemSample): unknown;
  /** Left out if the library cannot keep a key: its held-key rows then start from bytes too. */
  hold?(sample: KemSample): HeldKem | Promise<HeldKem>;
}

export interface KemTargets {
  readonly keygen: Targets;
  readonly encapsulate: Targets;
  readonly decapsulate: Targets;
  readonly held: Targets;
}

function makeSample(scheme: AnyKem): KemSample {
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

/** `loadPeers` gives `undefined` for a peer that cannot run here. */
export function kemSuite(
  scheme: AnyKem,
  { held, ...oneShot }: KemTargets,
  loadPeers: () => Promise<(KemPeer | undefined)[]>,
): Suite {
  return {
    name: scheme.name,
    targets: { ...oneShot, 'encapsulate, held key': held, 'decapsulate, held key': held },
    async contenders() {
      const sample = samples(() => makeSample(scheme));
      const peers = (await loadPeers()).filter((peer) => peer !== undefined);
      for (const peer of peers) await checkKemPeer(scheme, peer, sample(0));
      return Promise.all([ours(scheme), ...peers].map((peer) => contender(peer, sample)));
    },
  };
}
