import { ml_kem768_x25519 } from '@noble/post-quantum/hybrid.js';
import { xWing } from 'pq-simd/x-wing';
import { libsodiumXWing } from '../../harness/kem/libsodium.js';
import { nobleKem } from '../../harness/kem/noble.js';
import { kemSuite, type KemTargets } from '../../harness/kem/suite.js';
import { webCryptoKem } from '../../harness/kem/webcrypto.js';

const TARGETS: KemTargets = {
  keygen: { npm: 3, platform: 2 },
  encapsulate: { npm: 2.5, platform: 1 },
  decapsulate: { npm: 2, platform: 1 },
  held: { npm: 5, platform: 2 },
  heldDecapsulate: { npm: 3, platform: 1 },
};

export default [
  kemSuite(xWing, TARGETS, async () => [
    await libsodiumXWing(),
    nobleKem(ml_kem768_x25519),
    await webCryptoKem('MLKEM768-X25519'),
  ]),
];
