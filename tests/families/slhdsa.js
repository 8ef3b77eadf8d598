// See mlkem.js. The three sets that are not slow cover SHA-256, SHA-512 and SHAKE.

const slhDsa = (hash, size, digest) => ({
  kind: 'signature',
  subpath: 'slh-dsa',
  exportName: `slhDsa${hash}_${size}`,
  id: `slhdsa${hash.toLowerCase()}${size}`,
  vectors: `SLH-DSA-${hash.toUpperCase()}-${size}`,
  nistCalls: {},
  runs: 1,
  slow: !['Sha2 128f', 'Sha2 192f', 'Shake 128f'].includes(`${hash} ${size}`),
  maxBundleBytes: 32_000,
  digest,
});

export default [
  slhDsa('Sha2', '128f', '7846410020d057e786abd2a344ac408c5fb910b0f7d2002af2e14ac376e5a4eb'),
  slhDsa('Sha2', '128s', '54b7a65d2d64f52e290cd31226253db288dc3a3083450743ad0826be08894d9e'),
  slhDsa('Sha2', '192f', 'ca0246ff85f17d290646ba78a607076cf5327e032a4de903b2479d34a13f6568'),
  slhDsa('Sha2', '192s', '4780286d13a75835b1c02ae264d8ba7b7277a57fc287ef2458dbf490df04511c'),
  slhDsa('Sha2', '256f', '7f549445f75b3877ed4a228d6b6c99209e145f67b83c4524236f3ad9ba30b187'),
  slhDsa('Sha2', '256s', '7f9376459a536db679c5b4aadd2cbb03c1f11f70404712fafef1ce9ca6c4cfd7'),
  slhDsa('Shake', '128f', '36410a272c56b44306237edd0ad0e2407922cb2a85fcef30a68a4c2905781868'),
  slhDsa('Shake', '128s', 'e77990df2a0756ef7c0adf20054d09d3b1ecea5b6e00f43595abc8f3c2708beb'),
  slhDsa('Shake', '192f', '6391fe4aa80b0039e515fc016d3d940f63be9460a7717b4655deb4ce19005e9b'),
  slhDsa('Shake', '192s', 'cbdae6a4fbfa16a339d717c7210c1067574559df0362e7e065203f5af243b8bc'),
  slhDsa('Shake', '256f', '6a3456c85b881f9bd849b3f65cf5fc175f1533d88742bb7425b6c209eb770338'),
  slhDsa('Shake', '256s', '4a750ee39f27b14ecec6c07a0fc42ba4bd3ece62ad25891128687aa01202b896'),
];
