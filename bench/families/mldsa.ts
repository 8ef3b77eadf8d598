import * as noble from '@noble/post-quantum/ml-dsa.js';
import * as liboqs from '@oqs/liboqs-js';
import * as dilithium from 'pq-simd/dilithium';
import * as mlDsa from 'pq-simd/ml-dsa';
import { libcruxSignature } from '../peers/libcrux-signature.js';
import { liboqsSignature } from '../peers/liboqs-signature.js';
import { nobleSignature } from '../../harness/signature/noble.js';
import { nodeSignature } from '../peers/node-signature.js';
import { referenceSignature } from '../peers/reference-signature.js';
import { webCryptoSignature } from '../../harness/signature/webcrypto.js';
import { signatureSuite, type SignatureTargets } from '../../harness/signature/suite.js';
import type { PeerGroup } from '../../harness/suite.js';

const targetsAgainst = (group: PeerGroup): SignatureTargets => ({
  oneShot: { [group]: 2 },
  heldSign: { [group]: 3 },
  heldVerify: { [group]: 5 },
});

const ML_DSA_TARGETS: SignatureTargets = {
  ...targetsAgainst('npm'),
  keygen: { npm: 2, reference: 2, platform: 1.8 },
  oneShot: { npm: 2, reference: 2, platform: 2.5 },
  verify: { npm: 2, reference: 2, platform: 1.6 },
};

export default [
  ...([44, 65, 87] as const).map((shape) =>
    signatureSuite(mlDsa[`mlDsa${shape}`], ML_DSA_TARGETS, async () => [
      liboqsSignature(await liboqs[`createMLDSA${shape}`]()),
      nobleSignature(noble[`ml_dsa${shape}`]),
      referenceSignature(mlDsa[`mlDsa${shape}`]),
      libcruxSignature(mlDsa[`mlDsa${shape}`]),
      nodeSignature(`ML-DSA-${shape}`),
      await webCryptoSignature(`ML-DSA-${shape}`),
    ]),
  ),
  // Neither npm peer has Dilithium.
  ...([2, 3, 5] as const).map((level) =>
    signatureSuite(dilithium[`dilithium${level}`], targetsAgainst('reference'), () =>
      Promise.resolve([referenceSignature(dilithium[`dilithium${level}`])]),
    ),
  ),
];
