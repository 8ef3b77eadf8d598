// The measurements behind the report. Each step gives the parts of the report that it renews.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { runJobs } from '../engines/run.js';
import { NODE, outputOf } from '../engines/shells.js';
import { measureBundles } from '../footprint/bundles.js';
import { timeFirstCalls } from '../footprint/first-calls.js';
import { watchMemory } from '../footprint/memory.js';
import { timeStartup } from '../footprint/startup.js';
import { QUICK_EFFORT, REPORT_EFFORT } from '../../harness/measure.js';
import type { Estimates, Measurements, NativeRow } from '../../harness/results/native.js';
import { planJobs } from '../engines/plan.js';
import { mergeResults } from '../../harness/results/engine.js';
import { isSchemeFamily, REPRESENTATIVES } from '../../harness/results/select.js';
import { ENGINE_IDS, type EngineId, type Report } from '../../harness/results/report.js';

export interface Settings {
  readonly quick: boolean;
  readonly withBuiltPeers: boolean;
  /** With filters, a step renews only what they match. */
  readonly filters: readonly string[];
}

type Step = (report: Report, settings: Settings) => Report | Promise<Report>;

const engineStep =
  (id: EngineId): Step =>
  async ({ engines }, { quick, withBuiltPeers, filters }) => {
    const isPartial = filters.length > 0;
    const jobs = await planJobs(filters, withBuiltPeers, (family, scheme) =>
      isSchemeFamily(family)
        ? isPartial || id.startsWith('node') || REPRESENTATIVES.includes(scheme)
        : id !== 'jsc',
    );
    const effort = quick ? QUICK_EFFORT : REPORT_EFFORT;
    const fresh = await runJobs(id, [...jobs, { costs: true }], effort, ({ suites, kernels }) => {
      for (const name of Object.keys(suites ?? kernels ?? {})) console.error(`  ${name}`);
    });
    const kept = isPartial ? engines?.[id] : undefined;
    const wasBusy = fresh.wasBusy || kept?.wasBusy === true;
    return { engines: { ...engines, [id]: { ...mergeResults(kept ?? {}, fresh), wasBusy } } };
  };

function runNative(program: string, ...options: string[]): unknown {
  const json = 'build/report-native.json';
  execFileSync(process.execPath, ['--import=tsx', program, ...options, '--json', json], {
    stdio: 'inherit',
  });
  return JSON.parse(readFileSync(json, 'utf8'));
}

/** With filters, the groups that were not run again stay. */
function renewed<Row extends NativeRow>(
  fresh: readonly Row[],
  old: readonly Row[] | undefined,
  filters: readonly string[],
): Row[] {
  const isKept = ({ group }: Row): boolean =>
    filters.length > 0 && !fresh.some((row) => row.group === group);
  return [...(old ?? []).filter(isKept), ...fresh];
}

/** These do not read a clock, so they can share the machine. */
export const UNTIMED_STEPS: Readonly<Record<string, Step>> = {
  async build(_, { filters, withBuiltPeers }) {
    await planJobs(filters, withBuiltPeers);
    return {};
  },
  floors({ work }, { filters }) {
    const counted = outputOf([...NODE, '--import=tsx', 'bench/floor/count.ts', ...filters]);
    return {
      work: { ...(filters.length > 0 && work), ...(JSON.parse(counted) as Report['work']) },
    };
  },
  bundles: () => ({ bundles: measureBundles() }),
  memory: (_, { quick }) => ({ memory: watchMemory(quick ? 1e4 : 1e6) }),
  neon({ estimates }, { filters }) {
    const fresh = runNative('bench/neon/main.ts', '--peers', ...filters) as Estimates[];
    return {
      estimates: fresh.map(({ core, rows, published }) => {
        const old = estimates?.find((other) => other.core === core);
        return {
          core,
          rows: renewed(rows, old?.rows, filters),
          published: renewed(published, old?.published, filters),
        };
      }),
    };
  },
};

export const TIMED_STEPS: Readonly<Record<string, Step>> = {
  ...Object.fromEntries(ENGINE_IDS.map((id) => [id, engineStep(id)])),
  startup: async (_, { quick }) => ({ startup: await timeStartup(quick ? 3 : 21) }),
  pages: async (_, { quick }) => ({ firstCalls: await timeFirstCalls(quick ? 1 : 3) }),
  native({ native }, { filters, withBuiltPeers }) {
    const options = withBuiltPeers ? filters : ['--no-build', ...filters];
    const { cpu, rows } = runNative('bench/native/main.ts', ...options) as Measurements;
    return { native: { cpu, rows: renewed(rows, native?.rows, filters) } };
  },
};
