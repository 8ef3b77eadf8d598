const NIST = '2.16.840.1.101.3.4';

const SLH_DSA = ['SHA2', 'SHAKE'].flatMap((hash) =>
  [128, 192, 256].flatMap((bits) => ['s', 'f'].map((kind) => `SLH-DSA-${hash}-${bits}${kind}`)),
);

/** An SLH-DSA key file holds the whole private key, where the others prefer the seed. */
export const storesWholeKey = (algorithm: string): boolean => SLH_DSA.includes(algorithm);

/** RFC 9935, RFC 9881, RFC 9909 and the X-Wing draft. */
export const OIDS: ReadonlyMap<string, string> = new Map([
  ['ML-KEM-512', `${NIST}.4.1`],
  ['ML-KEM-768', `${NIST}.4.2`],
  ['ML-KEM-1024', `${NIST}.4.3`],
  ['ML-DSA-44', `${NIST}.3.17`],
  ['ML-DSA-65', `${NIST}.3.18`],
  ['ML-DSA-87', `${NIST}.3.19`],
  ...SLH_DSA.map((name, index) => [name, `${NIST}.3.${20 + index}`] as const),
  ['X-Wing', '1.3.6.1.4.1.62253.25722'],
]);

/** Keys that are likely to come by mistake, and what to do about each. */
const OTHER_ALGORITHMS: readonly (readonly [oid: RegExp, name: string, advice?: string])[] = [
  [/^1\.2\.840\.113549\.1\.1\.1$/, 'RSA'],
  [/^1\.2\.840\.113549\.1\.1\.10$/, 'RSA-PSS'],
  [/^1\.2\.840\.10040\.4\.1$/, 'DSA'],
  [/^1\.2\.840\.10045\.2\.1$/, 'an elliptic curve'],
  [/^1\.3\.101\.110$/, 'X25519'],
  [/^1\.3\.101\.111$/, 'X448'],
  [/^1\.3\.101\.112$/, 'Ed25519'],
  [/^1\.3\.101\.113$/, 'Ed448'],
  [
    /^2\.16\.840\.1\.101\.3\.4\.3\.(3[5-9]|4[0-6])$/,
    'HashSLH-DSA',
    'Import its raw bytes with pq-simd/slh-dsa, and use signDigest and verifyDigest',
  ],
  [
    /^1\.3\.9999\.3\./,
    'Falcon, which has no standard key file',
    'Import its raw bytes with pq-simd/falcon',
  ],
  [
    /^2\.16\.840\.1\.101\.3\.4\.3\.3[2-4]$/,
    'HashML-DSA',
    'Import its raw bytes with pq-simd/ml-dsa, and use signDigest and verifyDigest',
  ],
  [
    /^1\.3\.6\.1\.4\.1\.2\.267\.7\./,
    'round-3 Dilithium',
    'Import its raw bytes with pq-simd/dilithium',
  ],
  [
    /^1\.3\.6\.1\.4\.1\.2\.267\.12\./,
    'the 2023 draft of ML-DSA',
    'Its signatures differ from those of the standard, so make a new key',
  ],
  [
    /^1\.3\.6\.1\.4\.1\.(2\.267\.8|22554\.5\.6)\./,
    'Kyber, of round 3 or of a draft',
    'Import its raw bytes with pq-simd/kyber or, if Bouncy Castle 1.78 wrote it, pq-simd/ml-kem',
  ],
  [
    /^(1\.3\.6\.1\.5\.5\.7\.6\.(3[7-9]|[45]\d|6[0-6])$|2\.16\.840\.1\.114027\.80\.)/,
    'a composite of two algorithms',
    'Its halves must not be used apart, so use a library that has composite keys',
  ],
];

export function describeOther(oid: string): string {
  const [, name = 'another algorithm', advice] =
    OTHER_ALGORITHMS.find(([pattern]) => pattern.test(oid)) ?? [];
  return `it is for ${name} (OID ${oid})${advice ? `. ${advice}` : ''}`;
}
