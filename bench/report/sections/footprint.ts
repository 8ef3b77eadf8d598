import { grid, range, section, time, whole } from '../markdown.js';
import { unique } from '../../../harness/results/select.js';
import type { MemorySample, Report } from '../../../harness/results/report.js';

function startupTable({ startup = {} }: Report): string {
  const libraries = unique(Object.values(startup).flatMap(Object.keys));
  const rows = Object.entries(startup).map(([engine, times]) => [
    engine,
    ...libraries.map((library) => time(times[library])),
  ]);
  return grid(['ms to import ML-KEM-768 and make a first exchange', ...libraries], rows);
}

function firstCallsTable({ firstCalls = [] }: Report): string {
  const calls = unique(firstCalls.flatMap(({ times }) => Object.keys(times)));
  const rows = firstCalls.map(({ engine, library, times }) => [
    engine,
    library,
    ...calls.map((call) => whole(1000 * (times[call] ?? NaN))),
  ]);
  return grid(['µs for an ML-KEM-768 exchange in a fresh page', '', ...calls], rows, 2);
}

function memoryUse({ memory = [] }: Report): string {
  const last = memory.at(-1);
  if (!last) return '';
  const megabytes = (bytes: (sample: MemorySample) => number): string =>
    `${range(memory.map(bytes), (value) => (value / 1e6).toFixed(1))} MB`;
  return `Over ${whole(last.exchanges)} ML-KEM-768 exchanges in Node, each with a new key pair that is never destroyed, ${memory.length} samples after garbage collection found ${megabytes(({ heap, external }) => heap + external)} in the heap and in buffers, and ${megabytes(({ resident }) => resident)} resident.`;
}

function bundlesTable({ bundles = [] }: Report): string {
  const kilobytes = (bytes: number): string => (bytes / 1000).toFixed(1);
  const rows = bundles.map(({ from, imported, minified, gzipped }) => [
    `${imported === '*' ? 'all of' : `\`${imported}\` from`} \`${from}\``,
    kilobytes(minified),
    kilobytes(gzipped),
  ]);
  return grid(['kB, bundled by esbuild, WebAssembly included', 'minified', 'gzipped'], rows);
}

export const footprint = (report: Report): string =>
  section(
    '## Loading, memory and size',
    '',
    startupTable(report),
    firstCallsTable(report),
    memoryUse(report),
    bundlesTable(report),
  );
