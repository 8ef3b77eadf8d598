// Times ML-KEM-768's first exchanges in a fresh page, before any compiler has warmed up.
import { buildSync } from 'esbuild';
import { median, significant } from '../../harness/measure.js';
import type { Report } from '../../harness/results/report.js';
import { ENGINES } from '../engines/run.js';

const EXCHANGES = {
  'pq-simd': `import { mlKem768 } from 'pq-simd/ml-kem';
    function exchange() {
      const { publicKey, privateKey } = mlKem768.generateKeyPair();
      privateKey.decapsulate(mlKem768.importPublicKey(publicKey.toBytes()).encapsulate().ciphertext);
    }`,
  noble: `import { ml_kem768 } from '@noble/post-quantum/ml-kem.js';
    function exchange() {
      const { publicKey, secretKey } = ml_kem768.keygen();
      ml_kem768.decapsulate(ml_kem768.encapsulate(publicKey).cipherText, secretKey);
    }`,
};

const CALLS = { first: 0, second: 1, tenth: 9 };

function writePage(library: string, exchange: string): string {
  const outfile = `build/bench/first-calls-${library}.js`;
  const contents = `${exchange}
    console.log(JSON.stringify(Array.from({ length: 10 }, () => {
      const start = performance.now();
      exchange();
      return performance.now() - start;
    })));`;
  buildSync({ stdin: { contents, resolveDir: 'bench' }, outfile, bundle: true, format: 'esm' });
  return outfile;
}

/** Each round starts the browser anew, since its pages share compiled WebAssembly. */
export async function timeFirstCalls(rounds: number): Promise<NonNullable<Report['firstCalls']>> {
  const libraries = Object.keys(EXCHANGES);
  const scripts = Object.entries(EXCHANGES).map((entry) => writePage(...entry));
  const results = [];
  for (const engine of [ENGINES.chromium, ENGINES.firefox, ENGINES.jsc]) {
    const pages: number[][] = [];
    for (let round = 0; round < rounds; round++) {
      await engine.run(scripts, (line) => pages.push(JSON.parse(line) as number[]));
    }
    for (const [index, library] of libraries.entries()) {
      const own = pages.filter((_, page) => page % libraries.length === index);
      const times = Object.entries(CALLS).map(
        ([name, call]) =>
          [name, significant(median(own.map((page) => page[call] ?? NaN)))] as const,
      );
      results.push({ engine: engine.identify().name, library, times: Object.fromEntries(times) });
    }
  }
  return results;
}
