// See mlkem.js.

const falcon = (n, padding, digest) => ({
  kind: 'signature',
  subpath: 'falcon',
  exportName: `falcon${n}${padding}`,
  id: `falcon${n}${padding.toLowerCase()}`,
  vectors: `falcon${n}${padding}`,
  nistCalls: {},
  needsRandom: true,
  runs: 2,
  digest,
});

export default [
  {
    ...falcon(512, '', 'ba4b508adddd20642ad4aee63eb10c6651354e85643fb3b325be89f3e1a4d0f4'),
    maxBundleBytes: 32_000,
  },
  falcon(512, 'Padded', 'c2a40ffe3329c55221f57c71f3a45e09c61f15cf916fc031e03292f45325349b'),
  falcon(1024, '', 'a84eafe2019a4cdbdb39eb6f9ee13710eddd7352788e1c0e72db0f232425d731'),
  {
    ...falcon(1024, 'Padded', '530a37ef1990330d46ea7166b0eeb58077e1ba333b02ff84e078b047142f6c79'),
    slow: true,
  },
];
