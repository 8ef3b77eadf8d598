// The submission draws its p random words one call at a time, and PQClean all in one call.
const bothVariants = (p, calls) => ({
  'word-calls': calls(Array(p).fill(4)),
  'bulk-calls': calls([4 * p]),
});

const entry = (name, nistCalls, digest) => ({
  kind: 'kem',
  subpath: 'ntru-prime',
  exportName: name,
  id: name,
  vectors: name,
  nistCalls,
  digest,
});

const streamlined = (p, digest) =>
  entry(
    `sntrup${p}`,
    bothVariants(p, (words) => ({
      keygen: [...words, ...words, Math.ceil(p / 4)],
      redraw: words,
      encapsulate: words,
    })),
    digest,
  );

const lprime = (p, digest) =>
  entry(
    `ntrulpr${p}`,
    bothVariants(p, (words) => ({ keygen: [32, ...words, 32], encapsulate: [32] })),
    digest,
  );

export default [
  streamlined(653, 'ba7c1528fbcdd4ffd306ed3fb7bf8f077de37e13e9bc8d213c27cdb6bf07af0e'),
  streamlined(761, 'f0ca6d447ef86a0d7a70d450de1608fe9d01e7d68a372a4c75cf2e598224a963'),
  streamlined(857, '0a80ff4a1d6e6dbd26d18c9465aa5eb5f9c87c0b08416d8d6ae417bee91d7b67'),
  streamlined(953, 'd301de0ed9858311ae264290aa946e10ca1488c77dd495a51de0f161ecb22fce'),
  streamlined(1013, '54bf8b4aa5f0db90b946b6a988a35d4b8b028a7b9bd5bb81066366f71895ac48'),
  streamlined(1277, '4ca11d727559249dd0a3069b11f78a2ff57f53c83bf7bb19f4994b9ace9b8ccd'),
  lprime(653, 'a9b3b15570a2e8956e79fa6c2e0299ac88001c97dd88db69708be08a7dda4e08'),
  lprime(761, '8347c76daf48343456360236ab053957412ea3225962738f8e4aeaec251058e6'),
  lprime(857, 'd0b098470329c79ed9b9faf73730bddbdb6d53a51063aa45c128a040988ab896'),
  lprime(953, '455f2f261ba788796ad3bf0621e5775348a2daa3efb7977d5c7939517eaa0382'),
  lprime(1013, 'ed3eb1d1d395f4f1024ba4a2f8dfb7ca878f19a1062d3ce79b77d88fc579ff4f'),
  lprime(1277, '9624eedd4cb4450dd2c8c87ca3b7138123daed2c5317602f437296bcd2655090'),
];
