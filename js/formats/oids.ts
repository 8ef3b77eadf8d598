const NIST = '2.16.840.1.101.3.4';

/** RFC 9935, RFC 9881 and the X-Wing draft. */
export const OIDS: ReadonlyMap<string, string> = new Map([
  ['ML-KEM-512', `${NIST}.4.1`],
  ['ML-KEM-768', `${NIST}.4.2`],
  ['ML-KEM-1024', `${NIST}.4.3`],
  ['ML-DSA-44', `${NIST}.3.17`],
  ['ML-DSA-65', `${NIST}.3.18`],
  ['ML-DSA-87', `${NIST}.3.19`],
  ['X-Wing', '1.3.6.1.4.1.62253.25722'],
]);

/** Keys that are likely to come by mistake, so that the error can name them. */
export const OTHER_ALGORITHMS: ReadonlyMap<string, string> = new Map([
  ['1.2.840.113549.1.1.1', 'RSA'],
  ['1.2.840.113549.1.1.10', 'RSA-PSS'],
  ['1.2.840.10040.4.1', 'DSA'],
  ['1.2.840.10045.2.1', 'an elliptic curve'],
  ['1.3.101.110', 'X25519'],
  ['1.3.101.111', 'X448'],
  ['1.3.101.112', 'Ed25519'],
  ['1.3.101.113', 'Ed448'],
]);
