// Listing a scheme in this folder puts it in every generic test, on every target.
//
//   id         its record in C, without pqs_
//   vectors    its name in the conformance vectors
//   nistCalls  for each variant of NIST's known answers, the sizes of its randombytes() calls.
//              `redraw` gives the calls that come first when key generation tries again.
//   digest     20 accumulated runs, recorded from a build that passed the conformance vectors
//   runs       replaces those 20, where one takes long
//   slow       leaves it out of most generic tests, unless PQ_SIMD_LONG is set

const mlKem = (size, digest) => ({
  kind: 'kem',
  subpath: 'ml-kem',
  exportName: `mlKem${size}`,
  id: `mlkem${size}`,
  vectors: `ML-KEM-${size}`,
  nistCalls: { default: { keygen: [64], encapsulate: [32] } },
  digest,
});

const kyber = (size, digest) => ({
  kind: 'kem',
  subpath: 'kyber',
  exportName: `kyber${size}`,
  id: `kyber${size}`,
  vectors: `kyber${size}`,
  nistCalls: { default: { keygen: [32, 32], encapsulate: [32] } },
  digest,
});

export default [
  mlKem(512, 'f117c96e69b30d8d6adec45a4690fbd38ca4af3b0462d4d5aedc84b801038837'),
  {
    ...mlKem(768, '26efb33ff247d210466eef1b0f9a9a943a3d68ebfd439b51a4cf9ce87bbbe04f'),
    maxBundleBytes: 24_000,
  },
  mlKem(1024, '6417321d05d134981535745f0f55e35bc3283567621336df77cd77118639ae73'),
  kyber(512, 'a4058f7760148db22ef7d2fa52cfe87ce04af0bfa4cdc6728c83cd81fd48eeb6'),
  kyber(768, 'cf9a6d7a6fd4b3ed09689e5ea8737db6d4f28e9cccbd3f89c7233bf2573f681b'),
  kyber(1024, 'fb481ad54947e52c42c7416c8cf06bd810cb0093490f51c56e24c37c7db57964'),
];
