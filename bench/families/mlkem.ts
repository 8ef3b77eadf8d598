import * as noble from '@noble/post-quantum/ml-kem.js';
import * as liboqs from '@oqs/liboqs-js';
import * as kyber from 'pq-simd/kyber';
import * as mlKem from 'pq-simd/ml-kem';
import { kemSuite, type KemTargets } from '../../harness/kem/suite.js';
import { libcruxKem } from '../peers/libcrux-kem.js';
import { liboqsKem } from '../peers/liboqs-kem.js';
import { nobleKem } from '../../harness/kem/noble.js';
import { nodeKem } from '../peers/node-kem.js';
import { referenceKem } from '../peers/reference-kem.js';
import { webCryptoKem } from '../../harness/kem/webcrypto.js';

const SIZES = [512, 768, 1024] as const;

const TARGETS: KemTargets = {
  keygen: { npm: 2, reference: 2 },
  encapsulate: { npm: 2, reference: 2 },
  decapsulate: { npm: 2, reference: 2 },
  held: { npm: 4, platform: 2 },
};

export default [
  ...SIZES.map((size) =>
    kemSuite(mlKem[`mlKem${size}`], TARGETS, async () => [
      liboqsKem(await liboqs[`createMLKEM${size}`]()),
      nobleKem(noble[`ml_kem${size}`]),
      referenceKem(mlKem[`mlKem${size}`]),
      libcruxKem(mlKem[`mlKem${size}`]),
      nodeKem(`ML-KEM-${size}`),
      await webCryptoKem(`ML-KEM-${size}`),
    ]),
  ),
  ...SIZES.map((size) =>
    kemSuite(kyber[`kyber${size}`], TARGETS, async () => [
      liboqsKem(await liboqs[`createKyber${size}`]()),
      referenceKem(kyber[`kyber${size}`]),
    ]),
  ),
];
