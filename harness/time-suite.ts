import { mean, timeEach, warmUpEach, type Effort } from './measure.js';
import type { RowResult, SuiteResult } from './results/engine.js';
import { isSigning } from './rows.js';
import type { Suite } from './suite.js';

export async function timeSuite(
  family: string,
  suite: Suite,
  effort: Effort,
  onProgress?: (fraction: number) => void,
): Promise<SuiteResult> {
  const contenders = await suite.contenders();
  // Every row warms up before any is timed, which leaves optimizing compilers time to finish.
  const warm = [];
  const steps = 2 * Object.keys(suite.targets).length;
  for (const [row, targets] of Object.entries(suite.targets)) {
    const entrants = contenders.flatMap(({ name, operations }) =>
      operations[row] ? [[name, operations[row]] as const] : [],
    );
    warm.push({ row, targets, timers: await warmUpEach(Object.fromEntries(entrants), effort) });
    onProgress?.(warm.length / steps);
  }
  const rows: Record<string, RowResult> = {};
  for (const { row, targets, timers } of warm) {
    // A median would leave out the long runs of rejections.
    const times =
      isSigning(row) || (family === 'falcon' && row === 'keygen')
        ? await timeEach(timers, 3 * effort.rounds, mean)
        : await timeEach(timers, effort.rounds);
    rows[row] = { times, targets };
    onProgress?.((warm.length + Object.keys(rows).length) / steps);
  }
  const groups = Object.fromEntries(contenders.map(({ name, group }) => [name, group]));
  return { family, groups, rows };
}
