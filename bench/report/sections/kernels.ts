import { BUILDS, OURS, type NativeRow } from '../../../harness/results/native.js';
import { contestsOf } from '../contests.js';
import { folded, grid, noted, section, time, times } from '../markdown.js';
import { enginesOf, unique } from '../../../harness/results/select.js';
import type { Report } from '../../../harness/results/report.js';

interface Target {
  readonly name: string;
  readonly unit: string;
  /** By list and kernel. */
  readonly kernels: Readonly<Partial<Record<string, Readonly<Record<string, number>>>>>;
}

function kernelsIn(rows: readonly NativeRow[], name: string): Target['kernels'] {
  const kernels: Record<string, Record<string, number>> = {};
  for (const { implementation, group, row, value } of rows) {
    const [, list] = /^kernels\/(.+)/.exec(group) ?? [];
    if (list && implementation === name) (kernels[list] ??= {})[row] = value;
  }
  return kernels;
}

const targetsOf = (report: Report): Target[] => [
  ...enginesOf(report).map(({ name, kernels = {} }) => ({ name, unit: 'ns', kernels })),
  {
    name: 'Native, default build',
    unit: 'ns',
    kernels: kernelsIn(report.native?.rows ?? [], BUILDS.default),
  },
  ...(report.estimates ?? []).map(({ core, rows }) => ({
    name: `${core}, estimated`,
    unit: 'cycles',
    kernels: kernelsIn(rows, OURS),
  })),
];

const listsOf = (targets: readonly Target[]): string[] =>
  unique(targets.flatMap(({ kernels }) => Object.keys(kernels)));

export function multipliers(report: Report): string {
  const targets = targetsOf(report);
  const rows = listsOf(targets).flatMap((list) => {
    const contests = targets.map(({ kernels }) => contestsOf(kernels[list]));
    return unique(contests.flatMap((contest) => [...contest.keys()])).flatMap((what) => {
      const outcomes = contests.map((contest) => {
        const [winner, second] = contest.get(what) ?? [];
        return winner && second && { strategy: winner.strategy, lead: second.cost / winner.cost };
      });
      // A line for each strategy that wins somewhere.
      return unique(outcomes.flatMap((outcome) => outcome?.strategy ?? [])).map((strategy) => [
        `${list}: ${what}`,
        strategy,
        ...outcomes.map((outcome) => (outcome?.strategy === strategy ? times(outcome.lead) : '')),
      ]);
    });
  });
  return section(
    '## Which multiplier wins',
    "A figure marks the winner on that target, and is its lead over the runner-up. [Kernels](#kernels) has every rival's time, and the pages in [arithmetic/](arithmetic) say which one ships.",
    grid(['Product', 'Winner', ...targets.map(({ name }) => name)], rows, 2),
  );
}

export function kernels(report: Report): string {
  const targets = targetsOf(report);
  const tables = listsOf(targets).map((list) => {
    const columns = targets.map((target) => target.kernels[list] ?? {});
    const rows = unique(columns.flatMap(Object.keys)).map((kernel) => [
      kernel,
      ...columns.map((column) => time(column[kernel])),
    ]);
    return folded(list, grid(['', ...targets.map(({ name, unit }) => noted(name, unit))], rows));
  });
  return section('## Kernels', 'Each is called from C, without the JavaScript API.', ...tables);
}
