import { describe, expect, test } from 'vitest';
import { schemes } from './schemes.js';
import { describeVectors, readJson } from './vectors.js';

const RECORDED_RUNS = 20;

function publishedDigests({ vectors, nistCalls }) {
  const variants = readJson('nist-kat/digests.json').schemes[vectors]?.variants;
  const cctv = readJson('cctv/accumulated.json');
  const byRuns = (procedure, digests = {}) =>
    Object.entries(digests).map(([runs, digest]) => ({ procedure, runs: Number(runs), digest }));
  return [
    ...Object.keys(nistCalls).map((variant) => {
      const { first, all } = variants[variant];
      return { procedure: 'nist', variant, runs: all ? 100 : 1, digest: all ?? first };
    }),
    ...byRuns('accumulated', readJson('accumulated/digests.json')[vectors]),
    ...byRuns('cctv', cctv['ML-KEM-final'][vectors] ?? cctv['ML-DSA'][vectors]),
  ];
}

/**
 * Checks every scheme's digests on one target. `compute(entry, procedure, runs, variant)` runs a
 * procedure of digests/ there. PQ_SIMD_LONG=1 lifts `maxRuns`.
 */
export function describeDigests(target, maxRuns, compute) {
  describe(`recorded digests, ${target}`, () => {
    test.for(schemes)('$exportName', async (entry) => {
      expect(await compute(entry, 'accumulated', entry.runs ?? RECORDED_RUNS)).toBe(entry.digest);
    });
  });

  describeVectors(`published digests, ${target}`, () => {
    for (const entry of schemes) {
      for (const { procedure, variant, runs, digest } of publishedDigests(entry)) {
        if (runs > maxRuns && !process.env.PQ_SIMD_LONG) continue;
        test([entry.exportName, procedure, variant, runs].filter(Boolean).join(' '), async () => {
          expect(await compute(entry, procedure, runs, variant)).toBe(digest);
        });
      }
    }
  });
}

export const proceduresFor = ({ kind }) => import(`./digests/${kind}.js`);

/** Runs a procedure in this process, on the package. */
export const computeHere = async (entry, procedure, ...parameters) =>
  (await proceduresFor(entry))[procedure](entry, ...parameters);
