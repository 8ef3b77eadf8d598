import * as noble from '@noble/post-quantum/slh-dsa.js';
import * as liboqs from '@oqs/liboqs-js';
import * as slhDsa from 'pq-simd/slh-dsa';
import { nobleSignature } from '../../harness/signature/noble.js';
import { signatureSuite } from '../../harness/signature/suite.js';
import { liboqsSignature } from '../peers/liboqs-signature.js';
import { nodeSignature } from '../peers/node-signature.js';

const SIZES = ['128f', '128s', '192f', '192s', '256f', '256s'] as const;
const HASHES = [
  ['Sha2', 'sha2', 2],
  ['Shake', 'shake', 1.6],
] as const;

export default HASHES.flatMap(([hash, nobleHash, npm]) =>
  SIZES.map((size) => {
    const scheme = slhDsa[`slhDsa${hash}_${size}`];
    const targets = { npm };
    return signatureSuite(
      scheme,
      { oneShot: targets, heldSign: targets, heldVerify: targets },
      async () => [
        liboqsSignature(await liboqs[`createSlhDsa${hash}${size}`]()),
        // It is the slower npm peer, and takes seconds for one signature of an s set.
        size.endsWith('f') ? nobleSignature(noble[`slh_dsa_${nobleHash}_${size}`]) : undefined,
        nodeSignature(scheme.name),
      ],
    );
  }),
);
