import * as noble from '@noble/post-quantum/falcon.js';
import * as liboqs from '@oqs/liboqs-js';
import * as falcon from 'pq-simd/falcon';
import { nobleSignature } from '../../harness/signature/noble.js';
import { signatureSuite, type SignatureTargets } from '../../harness/signature/suite.js';
import { liboqsSignature } from '../peers/liboqs-signature.js';

const TARGETS: SignatureTargets = {
  keygen: { npm: 2 },
  oneShot: { npm: 6 },
  verify: { npm: 3 },
  heldSign: { npm: 10 },
  heldVerify: { npm: 4 },
};

export default ([512, 1024] as const).flatMap((n) => [
  signatureSuite(falcon[`falcon${n}`], TARGETS, async () => [
    liboqsSignature(await liboqs[`createFalcon${n}`]()),
    nobleSignature(noble[`falcon${n}`]),
  ]),
  signatureSuite(falcon[`falcon${n}Padded`], TARGETS, async () => [
    liboqsSignature(await liboqs[`createFalconPadded${n}`]()),
    nobleSignature(noble[`falcon${n}padded`]),
  ]),
]);
