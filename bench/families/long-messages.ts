// Messages that are long, where hashing is nearly all the work, or that come in pieces.
import { falcon512 as nobleFalcon } from '@noble/post-quantum/falcon.js';
import { ml_dsa65 } from '@noble/post-quantum/ml-dsa.js';
import { slh_dsa_sha2_128f } from '@noble/post-quantum/slh-dsa.js';
import { createFalcon512, createMLDSA65, createSlhDsaSha2128f } from '@oqs/liboqs-js';
import { falcon512, mlDsa65, slhDsaSha2_128f, type AnySignatureScheme } from 'pq-simd';
import { nobleSignature } from '../../harness/signature/noble.js';
import type { SignaturePeer } from '../../harness/signature/peer.js';
import { makeSample } from '../../harness/signature/suite.js';
import { samples, type Contender, type Suite } from '../../harness/suite.js';
import { liboqsSignature } from '../peers/liboqs-signature.js';
import { nodeSignature } from '../peers/node-signature.js';

const WHOLE = 'sign 1 MB in one call';
const longMessage = (): Uint8Array<ArrayBuffer> => new Uint8Array(1_000_000).fill(1);

const chunksOf = (message: Uint8Array, length: number): Uint8Array[] =>
  Array.from({ length: Math.ceil(message.length / length) }, (_, index) =>
    message.subarray(index * length, (index + 1) * length),
  );

const longSuite = (
  scheme: AnySignatureScheme,
  loadPeers: () => Promise<(SignaturePeer | undefined)[]>,
): Suite => ({
  name: `${scheme.name}, long messages`,
  targets: { [WHOLE]: {} },
  async contenders() {
    const [sample, message] = [makeSample(scheme), longMessage()];
    const key = scheme.importPrivateKey(sample.privateKey);
    const peers = (await loadPeers()).filter((peer) => peer !== undefined);
    return [
      { name: 'pq-simd', group: 'ours', operations: { [WHOLE]: () => key.sign(message) } },
      ...peers.map((peer) => ({
        name: peer.name,
        group: peer.group,
        operations: { [WHOLE]: () => peer.sign(sample, message) },
      })),
    ];
  },
});

function inPieces(): Contender['operations'] {
  const sample = samples(() => makeSample(mlDsa65));
  const publicKey = samples((index) => mlDsa65.importPublicKey(sample(index).publicKey));
  const privateKey = mlDsa65.importPrivateKey(sample(0).privateKey);
  const [large, small] = [chunksOf(longMessage(), 65_536), chunksOf(longMessage(), 32)];
  return {
    'signStream, 1 MB in chunks of 64 kB': () => privateKey.signStream(large),
    'a signer, 1 MB in chunks of 32 bytes': () =>
      small.reduce((signer, chunk) => signer.update(chunk), privateKey.createSigner()).sign(),
    'verify, 32 bytes': (index) =>
      publicKey(index).verify(sample(index).signature, sample(index).message),
    'a verifier, 32 bytes': (index) =>
      publicKey(index)
        .createVerifier()
        .update(sample(index).message)
        .verify(sample(index).signature),
    'verifyStream, 32 bytes': (index) =>
      publicKey(index).verifyStream(sample(index).signature, [sample(index).message]),
  };
}

/** No peer takes a message in pieces, so these rows are to be held against our own single call. */
const piecesSuite: Suite = {
  name: `${mlDsa65.name}, in pieces`,
  targets: {
    'signStream, 1 MB in chunks of 64 kB': {},
    'a signer, 1 MB in chunks of 32 bytes': {},
    'verify, 32 bytes': {},
    'a verifier, 32 bytes': {},
    'verifyStream, 32 bytes': {},
  },
  contenders: () => Promise.resolve([{ name: 'pq-simd', group: 'ours', operations: inPieces() }]),
};

export default [
  longSuite(mlDsa65, async () => [
    liboqsSignature(await createMLDSA65()),
    nobleSignature(ml_dsa65),
    nodeSignature(mlDsa65.name),
  ]),
  piecesSuite,
  longSuite(falcon512, async () => [
    liboqsSignature(await createFalcon512()),
    nobleSignature(nobleFalcon),
  ]),
  longSuite(slhDsaSha2_128f, async () => [
    liboqsSignature(await createSlhDsaSha2128f()),
    nobleSignature(slh_dsa_sha2_128f),
    nodeSignature(slhDsaSha2_128f.name),
  ]),
];
