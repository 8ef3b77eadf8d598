import { buildSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { BundleSize } from '../../harness/results/report.js';

const SINGLE_IMPORTS = [
  ['pq-simd', 'xWing, seal, open'],
  ['pq-simd/x-wing', 'xWing'],
  ['@noble/post-quantum/hybrid.js', 'ml_kem768_x25519'],
  ['pq-simd/ml-kem', 'mlKem768'],
  ['@noble/post-quantum/ml-kem.js', 'ml_kem768'],
  ['pq-simd/ml-dsa', 'mlDsa65'],
  ['@noble/post-quantum/ml-dsa.js', 'ml_dsa65'],
  ['pq-simd/falcon', 'falcon512'],
  ['@noble/post-quantum/falcon.js', 'falcon512'],
  ['pq-simd/slh-dsa', 'slhDsaSha2_128f'],
  ['@noble/post-quantum/slh-dsa.js', 'slh_dsa_sha2_128f'],
] as const;

function bundleSize([from, imported]: readonly [string, string]): BundleSize {
  const contents = `export ${imported === '*' ? '*' : `{ ${imported} }`} from '${from}';`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  const code = Buffer.concat(outputFiles.map((file) => file.contents));
  return { from, imported, minified: code.length, gzipped: gzipSync(code, { level: 9 }).length };
}

/** One scheme of ours and of noble's, and then the whole of each subpath. */
export function measureBundles(): BundleSize[] {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as { exports: object };
  const subpaths = Object.keys(exports).filter((path) => !path.endsWith('.json'));
  return [
    ...SINGLE_IMPORTS,
    ...subpaths.map((path) => [`pq-simd${path.slice(1)}`, '*'] as const),
  ].map(bundleSize);
}
