import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kyber768 } from 'pq-simd/kyber';
import { mlKem768 } from 'pq-simd/ml-kem';
import { rings } from 'pq-simd/rings';
import { expect, test } from 'vitest';
import { kemSuite } from '../../harness/kem/suite.ts';
import { writeFormatted } from '../../scripts/write-formatted.ts';
import { withFigures } from '../../bench/report/readme.ts';
import { render } from '../../bench/report/render.ts';
import { verdictsOf } from '../../bench/report/targets.ts';
import { scratchFolder } from '../support/packed.js';

const folder = scratchFolder();

const read = (path) => readFileSync(path, 'utf8');

test("the benchmark pages and the README's figures are what docs/report.json draws", async () => {
  const report = JSON.parse(read('docs/report.json'));
  await render(report, folder);
  for (const page of ['benchmarks.md', 'benchmark-tables.md'])
    expect(read(join(folder, page))).toBe(read(join('docs', page)));

  const blanked = read('README.md').replace(/^\| ML-KEM-768 .*\n/m, '');
  expect(blanked).not.toBe(read('README.md'));
  await writeFormatted(join(folder, 'README.md'), withFigures(blanked, report));
  expect(read(join(folder, 'README.md'))).toBe(read('README.md'));
});

test('a row is held against the fastest peer of each group, by the targets of its engine', () => {
  const engine = (name) => ({
    name,
    suites: {
      'ML-KEM-768': {
        groups: { ours: 'ours', slow: 'npm', fast: 'npm', c: 'reference' },
        rows: { keygen: { times: { ours: 10, slow: 50, fast: 19, c: 24 }, targets: { npm: 2 } } },
      },
    },
    kernels: { keccak: { 'one lane': 300, 'all lanes': 400 } },
    costs: { random: { 32: 1, 96: 3 }, allocation: { 32: 1 } },
  });
  const verdicts = verdictsOf({
    engines: { node: engine('Node'), firefox: engine('Firefox') },
    work: {
      'ML-KEM-768': { keygen: { permutations: 15, unpaired: 10, random: [64], results: [1184] } },
    },
  });
  // The floor is 10 × 0.3 + 5 × 0.2 µs of Keccak, 2 µs of randomness and 1 µs of allocation.
  expect(verdicts).toMatchObject([
    { where: 'Node', measured: '1.90× fast', target: '2×', isMet: false, floor: 0.7 },
    { where: 'Firefox', measured: '1.90× fast', target: '2×', isMet: false },
    { where: 'Firefox', measured: '2.40× c', target: '2×', isMet: true },
  ]);
});

test('a peer that computes another scheme is refused before it is timed', async () => {
  const impostor = {
    name: 'Kyber',
    encapsulate: ({ publicKey }) => kyber768.importPublicKey(publicKey).encapsulate(),
  };
  const suite = kemSuite(mlKem768, {}, async () => [impostor]);
  await expect(suite.contenders()).rejects.toThrow(
    'Kyber and pq-simd disagree on ML-KEM-768 encapsulation',
  );
});

test("the report times every strategy, and each ring's first is within 5% of the fastest on Node 26", () => {
  const times = JSON.parse(read('docs/report.json')).engines.node26.kernels.rings;
  for (const { name, strategies } of rings) {
    const id = name
      .toLowerCase()
      .replaceAll(' ', '_')
      .replace(/_?(\d*)$/, '_ring$1');
    const costs = strategies.map((strategy) => times[`${id}: ${strategy}`]);
    expect(costs[0], name).toBeLessThan(1.05 * Math.min(...costs));
  }
});
