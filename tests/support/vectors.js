// The conformance vectors live outside the repository.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, test } from 'vitest';

export const vectorFolder = resolve(process.env.PQ_SIMD_VECTORS ?? '../shared/vectors');
const hasVectors = existsSync(vectorFolder);

/** Like describe(), but without the vectors it reports one skipped test and does not call `body`. */
export function describeVectors(title, body) {
  if (hasVectors) return describe(title, body);
  console.warn(`Skipping "${title}": no vectors in ${vectorFolder}. Set PQ_SIMD_VECTORS.`);
  return test.skip(title, () => {});
}

export function readText(path) {
  const bytes = readFileSync(resolve(vectorFolder, path));
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
}

export const readJson = (path) => JSON.parse(readText(path));

/** The cases of an ACVP file, each with the fields of its group. */
export const readAcvp = (name) =>
  readJson(`acvp/${name}.json.gz`).testGroups.flatMap(({ tests, ...group }) =>
    tests.map((testCase) => ({ ...group, ...testCase })),
  );

/** Blocks of `name = value` lines. */
export const readRecords = (path) =>
  readText(path)
    .split(/\n\s*\n/)
    .map((block) => [...block.matchAll(/^(.+?) = (.*)$/gm)].map((line) => line.slice(1)))
    .filter((fields) => fields.length > 0)
    .map(Object.fromEntries);
