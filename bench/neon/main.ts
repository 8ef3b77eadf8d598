import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { buildBenchmark } from '../native/build.js';
import {
  counterpartOf,
  OURS,
  type Estimates,
  type NativeRow,
} from '../../harness/results/native.js';
import { buildPeer, peerOf } from '../native/peers/build.js';
import { plain } from '../peers/names.js';
import { writeResults } from '../report/results-file.js';
import { estimatesTable, modelErrors } from '../report/sections/neon.js';
import { CORES, type Core } from './model/cores.js';
import { keccakCycles, Program } from './model/program.js';
import { profileTable } from './profile.js';
import { PUBLISHED } from './published.js';

const USAGE = `npm run bench:neon -- [OPTION...] [FILTER...]

Estimates the Neon build's cycles on a Cortex-A72 and on a Neoverse V2. A filter is part of a row's
name, such as "ml-kem", "kyber768/keygen" or "kernels/keccak".

  --core NAME  only "a72" or "v2"
  --peers      also estimate other people's Neon code, and show the model's error on it
  --profile    split each row by function
  --whole      simulate each trace in one piece, which is slow
  --json FILE  by default, build/neon.json`;

// The traces of these run to hundreds of millions of instructions.
const TOO_LONG = /^(SLH-DSA|Falcon.*\/keygen)/;

const { values: options, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    core: { type: 'string', default: '' },
    peers: { type: 'boolean' },
    profile: { type: 'boolean' },
    whole: { type: 'boolean' },
    json: { type: 'string', default: 'build/neon.json' },
    help: { type: 'boolean' },
  },
});
if (options.help) {
  console.log(USAGE);
  process.exit(0);
}

async function estimatePeer(
  core: Core,
  group: string,
  rows: readonly string[],
): Promise<NativeRow[]> {
  const peer = options.peers && peerOf(group, core);
  if (!peer) return [];
  const program = new Program(core, await buildPeer(group, peer, core), options.whole);
  const counterparts = rows.flatMap((row) => counterpartOf({ group, row }) ?? []);
  return (await program.estimate(group, counterparts)).map(({ row, cycles }) => ({
    implementation: peer.implementation,
    group,
    row,
    value: cycles,
  }));
}

async function estimateOn(core: Core): Promise<Estimates> {
  const library = new Program(core, buildBenchmark(core.preset), options.whole);
  const groups = library.list(filters);
  if (groups.size === 0) {
    console.error(`${USAGE}\n\nGroups: ${[...library.list([]).keys()].join(', ')}`);
    process.exit(2);
  }
  const published = (PUBLISHED[core.name] ?? []).filter(({ group }) => groups.has(group));

  async function estimateGroup(group: string, names: readonly string[]): Promise<NativeRow[]> {
    const estimates = await library.estimate(group, names);
    const ours = estimates.map((estimate) => {
      const { row, cycles } = estimate;
      return { implementation: OURS, group, row, value: cycles, keccak: keccakCycles(estimate) };
    });
    const rows = [...ours, ...(await estimatePeer(core, group, names))];
    const table = options.profile
      ? profileTable(estimates)
      : estimatesTable({ core: core.name, rows, published }, ours);
    console.log(`${table}\n`);
    return rows;
  }

  // The workers share one iterator, so each takes the next group that is left.
  const results = new Map<string, NativeRow[]>();
  const queue = groups.entries();
  await Promise.all(
    Array.from({ length: availableParallelism() }, async () => {
      for (const [group, all] of queue) {
        const names = all.filter((row) => !TOO_LONG.test(`${group}/${row}`));
        if (names.length > 0) results.set(group, await estimateGroup(group, names));
      }
    }),
  );
  return {
    core: core.name,
    rows: [...groups.keys()].flatMap((group) => results.get(group) ?? []),
    published,
  };
}

const estimates: Estimates[] = [];
for (const core of CORES.filter(({ name }) => plain(name).includes(plain(options.core)))) {
  estimates.push(await estimateOn(core));
}
if (options.peers) console.log(modelErrors(estimates));
writeResults(options.json, estimates);
