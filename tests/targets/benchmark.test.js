// Runs the benchmark and its report on a small part of the package. Times are not judged.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { runInTurn } from '../support/cmake.js';
import { scratchFolder } from '../support/packed.js';

const ENGINES = ['node', 'chromium', 'jsc'];

const folder = scratchFolder();
const read = (file) => readFileSync(join(folder, file), 'utf8');
let report;

beforeAll(() => {
  const options = ['--quick', '--no-build', '--only=ml-kem-1024', '--only=kernels/keccak'];
  const steps = [...ENGINES, 'floors', 'bundles', 'memory', 'startup', 'pages'];
  runInTurn('wasm', [
    process.execPath,
    '--import=tsx',
    'bench/report/main.ts',
    `--out=${folder}`,
    ...options,
    ...steps,
  ]);
  report = JSON.parse(read('report.json'));
});

test.for(ENGINES)('%s times every row beside the npm peers, and the kernels', (id) => {
  const { name, suites, kernels } = report.engines[id];
  const rows = Object.values(suites['ML-KEM-1024'].rows);
  expect(rows).toHaveLength(5);
  for (const { times } of rows) {
    for (const contender of ['pq-simd', 'noble', 'liboqs-js'])
      expect(times[contender]).toBeGreaterThan(0);
  }
  expect(kernels.keccak['all lanes']).toBeGreaterThan(0);
  expect(read('benchmark-tables.md')).toContain(`<summary>${name}</summary>`);
});

test('the floor counts what FIPS 203 makes an encapsulation do', () => {
  const work = report.work['ML-KEM-1024'];
  // G, and nine noise polynomials of one block each. G and the last have no partner.
  expect(work['encapsulate, held key']).toEqual({
    permutations: 10,
    unpaired: 2,
    random: [32],
    results: [1568, 32],
  });
  // Also twelve blocks for H(ek), and three for each of 16 matrix entries, or rarely four.
  expect(work.encapsulate.permutations).toBeGreaterThanOrEqual(70);
  expect(work.encapsulate.permutations).toBeLessThan(71);
});

test('the page has the figures of loading, memory and size', () => {
  expect(read('benchmarks.md')).toMatch(
    /first exchange[^]+fresh page[^]+Over 10,000[^]+`mlKem768` from/,
  );
});
