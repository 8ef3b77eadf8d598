import { fireSaber, lightSaber, saber } from 'pq-simd/saber';
import { kemSuite, type KemTargets } from '../kem.js';
import { referenceKem } from '../peers/reference-kem.js';

const TARGETS: KemTargets = {
  keygen: { reference: 2 },
  encapsulate: { reference: 2 },
  decapsulate: { reference: 2 },
  held: { reference: 3 },
};

export default [lightSaber, saber, fireSaber].map((scheme) =>
  kemSuite(scheme, TARGETS, () => Promise.resolve([referenceKem(scheme)])),
);
