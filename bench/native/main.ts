import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import {
  BUILDS,
  counterpartOf,
  type Measurements,
  type NativeRow,
} from '../../harness/results/native.js';
import { buildWasmTargets, EMSCRIPTEN } from '../../scripts/cmake-wasm.js';
import { writeResults } from '../report/results-file.js';
import { measuredTable } from '../report/sections/native.js';
import { buildBenchmark } from './build.js';
import { groupsIn, parseLines } from './output.js';
import { buildPeer, hostMachine, peerOf } from './peers/build.js';

const USAGE = `npm run bench:native -- [--json FILE] [--no-build] [FILTER...]

Times our C on this processor: built for it, built by default, and as WebAssembly on Node 26. Beside
those are other people's vector implementations. It needs Linux. A filter is part of a row's name,
such as "ml-kem", "kyber768/keygen" or "kernels/rings".

  --no-build  leave out WebAssembly and the peers, which need Emscripten and cargo`;

// The contenders take turns, and each keeps its best round, so a slow spell harms none alone.
const ROUNDS = 2;

const { values: options, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    json: { type: 'string', default: 'build/native.json' },
    'no-build': { type: 'boolean' },
    help: { type: 'boolean' },
  },
});
if (options.help || process.platform !== 'linux') {
  console.error(USAGE);
  process.exit(options.help ? 0 : 2);
}

type Command = readonly [program: string, ...options: string[]];

const outputOf = ([program, ...first]: Command, ...rest: string[]): string =>
  execFileSync(program, [...first, ...rest], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });

function wasmCommand(): Command {
  buildWasmTargets('benchmark');
  const node = outputOf([EMSCRIPTEN, 'node', '--print', 'process.execPath']).trim();
  return [node, '--no-liftoff', 'build/wasm/bench/native/benchmark.cjs'];
}

// docker/emulate.sh names an emulator, and then there is no host to build for.
const emulator = process.env.PQ_SIMD_EMULATOR;
const byDefault: Command = emulator
  ? [emulator, buildBenchmark('arm')]
  : [buildBenchmark('native')];
const builds: Record<string, Command> = {
  ...(!emulator && { [BUILDS.host]: [buildBenchmark('host')] as Command }),
  [BUILDS.default]: byDefault,
  ...(!options['no-build'] && { [BUILDS.wasm]: wasmCommand() }),
};

function timeRows(
  implementation: string,
  command: Command,
  group: string,
  names: readonly string[],
): NativeRow[] {
  type Line = Omit<NativeRow, 'implementation' | 'value'> & { nanoseconds: number };
  return parseLines<Line>(outputOf(command, '--time', group, ...names)).map(
    ({ nanoseconds, ...line }) => ({ implementation, ...line, value: nanoseconds }),
  );
}

async function timeGroup(group: string, names: readonly string[]): Promise<NativeRow[]> {
  const turns = Object.entries(builds).map(
    ([name, command]) =>
      () =>
        timeRows(name, command, group, names),
  );
  const peer = !options['no-build'] && peerOf(group, hostMachine());
  if (peer) {
    const program = await buildPeer(group, peer, hostMachine());
    const counterparts = names.flatMap((row) => counterpartOf({ group, row }) ?? []);
    turns.push(() => timeRows(peer.implementation, [program], group, counterparts));
  }
  return Array.from({ length: ROUNDS }, () => turns.flatMap((turn) => turn())).reduce(
    (best, round) =>
      round.map((row, index) => (best[index] && best[index].value < row.value ? best[index] : row)),
  );
}

const rows: NativeRow[] = [];
for (const [group, names] of groupsIn(outputOf(byDefault, '--list', ...filters))) {
  // One of these signatures takes up to a second, so they are timed only when asked for.
  if (filters.length === 0 && /^SLH-DSA.*s$/.test(group)) continue;
  const timed = await timeGroup(group, names);
  console.log(`${measuredTable(timed)}\n`);
  rows.push(...timed);
}
if (rows.length === 0) {
  console.error(`No row matches.\n\n${USAGE}`);
  process.exit(2);
}
writeResults(options.json, { cpu: cpus()[0]?.model ?? 'unknown', rows } satisfies Measurements);
