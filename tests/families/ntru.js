// See mlkem.js for the fields.

const ntru = (exportName, sampleBytes, digest) => ({
  kind: 'kem',
  subpath: 'ntru',
  exportName,
  id: exportName.toLowerCase(),
  vectors: exportName.toLowerCase(),
  nistCalls: { default: { keygen: [sampleBytes, 32], encapsulate: [sampleBytes] } },
  lacksPublicKey: true,
  digest,
});

export default [
  ntru('ntruHps2048509', 2413, 'e78d4916f15dd74babefc443340959447be716aba6270e4d8c461fd03a96bbff'),
  ntru('ntruHps2048677', 3211, 'bdfa9a0ce4e6beb8f30f1b88ea8c3b4acb5da4ab050ce34d6012d66a81f8f90e'),
  ntru('ntruHps4096821', 3895, '5d92364c24fa25ca07e82bcfaf6c1c75c0cb3c70ee1512d190015c8ceff1c718'),
  ntru('ntruHrss701', 1400, '530a73df4982c38c00fd8115a8caa3a4c09f62ac1568fc66f1bec92b83fe8be4'),
];
