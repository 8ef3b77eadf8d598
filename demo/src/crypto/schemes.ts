// The schemes that the page offers, under the headings of its lists.
import * as root from 'pq-simd';
import * as lac from 'pq-simd/lac';
import type { AnyKem } from '../../../harness/kem/peer.js';

const all = Object.values<unknown>({ ...root, ...lac })
  .filter((value): value is AnyKem | root.AnySignatureScheme => 'sizes' in Object(value))
  .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));

const grouped = <Scheme>(headings: Readonly<Record<string, RegExp>>): Record<string, Scheme[]> =>
  Object.fromEntries(
    Object.entries(headings).map(([heading, pattern]) => [
      heading,
      all.filter(({ name }) => pattern.test(name)) as Scheme[],
    ]),
  );

export const KEMS = grouped<AnyKem>({
  'X-Wing': /^X-Wing/,
  'ML-KEM and Kyber': /^(ML-KEM|Kyber)/,
  'NTRU Prime': /^(sntrup|ntrulpr)/,
  NTRU: /^ntruh/,
  Saber: /Saber/,
  LAC: /^LAC/,
});

export const SIGNATURE_SCHEMES = grouped<root.AnySignatureScheme>({
  'ML-DSA': /^ML-DSA/,
  Falcon: /^Falcon/,
  'SLH-DSA': /^SLH-DSA/,
});
