const saber = (exportName, digest) => ({
  kind: 'kem',
  subpath: 'saber',
  exportName,
  id: exportName.toLowerCase(),
  vectors: exportName.toLowerCase(),
  nistCalls: { default: { keygen: [32, 32, 32], encapsulate: [32] } },
  digest,
});

export default [
  saber('lightSaber', '5785eea6b39e8ff992c0a7b1c813409af02998018fd5c4742feb386dd4d212d7'),
  saber('saber', '49d8d409d3eae3baa3cb5b72d53c85c5b2e972dc1a1be3d1124c532aebd17e45'),
  saber('fireSaber', '007324e099cfc91e1383be640cd76667d00aa11d3789e1f8aeca6acdae2df5f1'),
];
