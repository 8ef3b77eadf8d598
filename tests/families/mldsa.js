// See mlkem.js. A variant whose `sign` calls are empty is deterministic.

const mlDsa = (shape, digest) => ({
  kind: 'signature',
  subpath: 'ml-dsa',
  exportName: `mlDsa${shape}`,
  id: `mldsa${shape}`,
  vectors: `ML-DSA-${shape}`,
  nistCalls: { hedged: { keygen: [32], sign: [32] } },
  digest,
});

// NIST's randomized variant uses its randomness as the mask seed, which we do not offer.
const dilithium = (level, digest) => ({
  kind: 'signature',
  subpath: 'dilithium',
  exportName: `dilithium${level}`,
  id: `dilithium${level}`,
  vectors: `dilithium${level}`,
  nistCalls: { deterministic: { keygen: [32], sign: [] } },
  digest,
});

export default [
  mlDsa(44, 'eb4e9d2341601b806ffa3f2536aa1a405a59ae5ad96da36f4f64df7f8790eae4'),
  {
    ...mlDsa(65, '5cf638217d0655ee9a54e2ccb8e9b80e454f20ec303b1c5fb39fe03d6f99532e'),
    maxBundleBytes: 32_000,
  },
  mlDsa(87, 'f82233b4b917507056d7b42d2046f5a9a127546e4afadec0ea4eb50c0e4424c5'),
  dilithium(2, '66ab50ba287a21bc68ca48a73efa5713b5068f446412c6b7fbb304179655ff98'),
  dilithium(3, '10b6c7b63f68e5c717cf6aa43386460f6b7f278405fa178be41ef214cac61a46'),
  dilithium(5, '510451c6b6e69dd06f70ab03911dc004880422f886c33bfe0ec8ba32f3afc1bd'),
];
