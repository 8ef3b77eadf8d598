import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { buildWasmTargets } from '../scripts/cmake-wasm.js';
import { runSuite, type RowResult } from './compare.js';
import { timeKernels, type KernelResult } from './kernels/time.js';
import { FULL_EFFORT, QUICK_EFFORT } from './measure.js';
import { plain } from './names.js';
import type { Suite } from './suite.js';
import { formatTime, suiteTable, table } from './table.js';

const USAGE = `npm run bench -- [--quick] [--json FILE] [FILTER...]

A filter is part of a name, such as "ml-kem", "kyber768", "kernels" or "kernels/keccak".`;

const { values: options, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean' },
    json: { type: 'string', default: 'build/bench.json' },
    help: { type: 'boolean' },
  },
});
const effort = options.quick ? QUICK_EFFORT : FULL_EFFORT;

const isWanted = (name: string): boolean =>
  filters.length === 0 || filters.some((filter) => plain(name).includes(plain(filter)));

async function loadSuites(): Promise<Suite[]> {
  const files = readdirSync('bench/families').map(
    (file) => import(`./families/${file}`) as Promise<{ default: Suite[] }>,
  );
  return (await Promise.all(files)).flatMap((file) => file.default);
}

async function benchSuite(suite: Suite): Promise<RowResult[]> {
  const results = [];
  for await (const result of runSuite(suite, effort)) {
    results.push(result);
    process.stderr.write('.');
  }
  process.stderr.write('\n');
  console.log(`${suiteTable(suite.name, results)}\n`);
  return results;
}

async function benchKernels(family: string): Promise<KernelResult[]> {
  const wasm = readFileSync(`build/wasm/bench/kernels/${family}_kernels.wasm`);
  const results = await timeKernels(family, wasm, effort);
  const rows = results.map(({ kernel, nanoseconds }) => [kernel, formatTime(nanoseconds)]);
  console.log(`${table([[`kernels/${family}`, 'ns'], ...rows])}\n`);
  return results;
}

const allSuites = await loadSuites();
const suites = allSuites.filter(({ name }) => isWanted(name));
// Kernels need the C toolchain, so a filter for a scheme leaves them out.
const kernelFamilies = readdirSync('bench/kernels/families')
  .map((file) => file.replace('.c', ''))
  .filter(
    (family) =>
      filters.length === 0 || filters.some((filter) => `kernels/${family}`.startsWith(filter)),
  );

if (options.help || suites.length + kernelFamilies.length === 0) {
  console.error(`${USAGE}\nSchemes: ${allSuites.map(({ name }) => name).join(', ')}`);
  process.exit(options.help ? 0 : 2);
}

const machine = { engine: `Node ${process.versions.node}`, cpu: cpus()[0]?.model };
console.log(
  `${machine.engine} on ${machine.cpu ?? 'an unknown CPU'}; medians of ${effort.rounds} batches\n`,
);

const rows: RowResult[] = [];
for (const [index, suite] of suites.entries()) {
  process.stderr.write(`[${index + 1}/${suites.length}] ${suite.name} `);
  rows.push(...(await benchSuite(suite)));
}

const kernels: KernelResult[] = [];
try {
  if (kernelFamilies.length > 0) {
    console.error('Building the kernels');
    buildWasmTargets(...kernelFamilies.map((family) => `${family}_kernels`));
  }
  for (const family of kernelFamilies) kernels.push(...(await benchKernels(family)));
} catch (error) {
  console.error(
    `The kernels were not timed. They need CMake, Ninja and Emscripten.\n${String(error)}`,
  );
  if (filters.length > 0) process.exitCode = 1;
}

mkdirSync(dirname(options.json), { recursive: true });
writeFileSync(options.json, `${JSON.stringify({ ...machine, effort, rows, kernels }, null, 2)}\n`);
console.error(`Wrote ${options.json}`);
