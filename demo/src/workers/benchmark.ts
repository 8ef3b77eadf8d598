// Times one scheme by the method of `npm run bench`, away from the page's thread.
import { ml_kem768_x25519 } from '@noble/post-quantum/hybrid.js';
import * as nobleDsa from '@noble/post-quantum/ml-dsa.js';
import * as nobleKems from '@noble/post-quantum/ml-kem.js';
import * as mlDsa from 'pq-simd/ml-dsa';
import * as mlKem from 'pq-simd/ml-kem';
import { xWing } from 'pq-simd/x-wing';
import { nobleKem } from '../../../harness/kem/noble.js';
import { kemSuite } from '../../../harness/kem/suite.js';
import { webCryptoKem } from '../../../harness/kem/webcrypto.js';
import { REPORT_EFFORT } from '../../../harness/measure.js';
import type { SuiteResult } from '../../../harness/results/engine.js';
import { sealSuite } from '../../../harness/seal.js';
import { nobleSignature } from '../../../harness/signature/noble.js';
import { signatureSuite } from '../../../harness/signature/suite.js';
import { webCryptoSignature } from '../../../harness/signature/webcrypto.js';
import type { Suite } from '../../../harness/suite.js';
import { timeSuite } from '../../../harness/time-suite.js';
import { answer } from './channel.js';

export interface Timing extends SuiteResult {
  /** These peers start from a key's bytes in the held-key rows too. */
  readonly withoutHeldKey: readonly string[];
}

const KEM_TARGETS = { keygen: {}, encapsulate: {}, decapsulate: {}, held: {} };
const withoutHeldKey: string[] = [];

function noted<Peer extends { name: string; hold?: unknown }>(
  ...peers: (Peer | undefined)[]
): (Peer | undefined)[] {
  withoutHeldKey.push(...peers.flatMap((peer) => (peer && !peer.hold ? peer.name : [])));
  return peers;
}

const SUITES: Readonly<Record<string, readonly Suite[]>> = {
  xwing: [
    kemSuite(xWing, KEM_TARGETS, async () => {
      const { libsodiumXWing } = await import('../../../harness/kem/libsodium.js');
      return noted(
        await libsodiumXWing(),
        nobleKem(ml_kem768_x25519),
        await webCryptoKem('MLKEM768-X25519'),
      );
    }),
  ],
  seal: [sealSuite(xWing, 'KEM_MLKEM768_X25519')],
  mlkem: ([512, 768, 1024] as const).map((size) =>
    kemSuite(mlKem[`mlKem${size}`], KEM_TARGETS, async () =>
      noted(nobleKem(nobleKems[`ml_kem${size}`]), await webCryptoKem(`ML-KEM-${size}`)),
    ),
  ),
  mldsa: ([44, 65, 87] as const).map((shape) =>
    signatureSuite(
      mlDsa[`mlDsa${shape}`],
      { oneShot: {}, heldSign: {}, heldVerify: {} },
      async () =>
        noted(
          nobleSignature(nobleDsa[`ml_dsa${shape}`]),
          await webCryptoSignature(`ML-DSA-${shape}`),
        ),
    ),
  ),
};

answer(async (name, onProgress): Promise<Timing> => {
  for (const [family, suites] of Object.entries(SUITES)) {
    const suite = suites.find((member) => member.name === name);
    if (suite)
      return { ...(await timeSuite(family, suite, REPORT_EFFORT, onProgress)), withoutHeldKey };
  }
  throw new Error(`There is no benchmark of ${name}.`);
});
