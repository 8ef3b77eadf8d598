// Prints the work behind each row's floor, as JSON. It runs each row on modules that report their
// permutations, so it needs a process to itself. Its arguments are filters.
import { readFileSync } from 'node:fs';
import { mock } from 'node:test';
import { buildWasmTargets } from '../../scripts/cmake-wasm.js';
import { significant } from '../../harness/measure.js';
import { isSchemeFamily } from '../../harness/results/select.js';
import { selectSuites } from '../engines/plan.js';
import type { Work } from '../../harness/results/report.js';
import { isSigning, standardRows } from '../../harness/rows.js';
import { SAMPLE_COUNT, type Operation } from '../../harness/suite.js';

// Enough for the mean of signing's attempts to be within about 2%.
const SIGNING_CALLS = 2048;

let permutations = 0;
let unpaired = 0;
let random: number[] = [];

function useCountedModules(families: readonly string[]): void {
  buildWasmTargets(...families.map((family) => `${family}_counted`));
  const twins = families.map((family) => ({
    shipped: readFileSync(`js/wasm/${family}.wasm`),
    counted: readFileSync(`build/wasm/bench/floor/${family}.wasm`),
  }));
  const { Module, Instance } = WebAssembly;
  mock.method(WebAssembly, 'Module', function (bytes: Uint8Array<ArrayBuffer>) {
    return new Module(twins.find(({ shipped }) => shipped.equals(bytes))?.counted ?? bytes);
  });
  mock.method(
    WebAssembly,
    'Instance',
    function (module: WebAssembly.Module, imports?: WebAssembly.Imports) {
      return new Instance(module, {
        ...imports,
        floor: {
          count(lanes: number) {
            permutations += lanes;
            if (lanes === 1) unpaired++;
          },
        },
      });
    },
  );
}

function watchRandomness(): void {
  const getRandomValues = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => {
    random.push(bytes.byteLength);
    return getRandomValues(bytes);
  };
}

function resultLengths(result: unknown): number[] {
  if (result instanceof Uint8Array) return [result.length];
  return Object.values(result ?? {}).flatMap(resultLengths);
}

function countWork(operation: Operation, count: number): Work {
  // A held key is expanded at its second use.
  for (let index = 0; index < 2 * SAMPLE_COUNT; index++) operation(index);
  permutations = unpaired = 0;
  const calls = Array.from({ length: count }, (_, index) => {
    random = [];
    const results = resultLengths(operation(index));
    return { random: [...random], results };
  });
  // Some key generation draws again now and then. The floor counts the fewest draws.
  const fewest = calls.reduce((a, b) => (b.random.length < a.random.length ? b : a));
  return {
    permutations: significant(permutations / count),
    unpaired: significant(unpaired / count),
    ...fewest,
  };
}

const families = (await selectSuites(process.argv.slice(2))).filter(
  ([family]) =>
    // A floor counts Keccak, which says little of Falcon, and takes minutes to count for SLH-DSA.
    isSchemeFamily(family) && !['falcon', 'slhdsa'].includes(family),
);
useCountedModules(families.map(([family]) => family));
watchRandomness();
const work: Record<string, Record<string, Work>> = {};
for (const suite of families.flatMap(([, suites]) => suites)) {
  const rows = standardRows(Object.keys(suite.targets));
  if (!rows) continue;
  const [ours] = await suite.contenders();
  const counted = Object.entries(ours?.operations ?? {}).filter(([row]) => rows.includes(row));
  work[suite.name] = Object.fromEntries(
    counted.map(([row, operation]) => [
      row,
      countWork(operation, isSigning(row) ? SIGNING_CALLS : SAMPLE_COUNT),
    ]),
  );
}
console.log(JSON.stringify(work));
