import { measure, type Effort } from './measure.js';
import type { Contender, PeerGroup, Suite, Targets } from './suite.js';

export interface Timing {
  readonly name: string;
  readonly group: Contender['group'];
  readonly microseconds: number;
}

/** Our speed against the fastest peer of one group. */
export interface Comparison {
  readonly group: PeerGroup;
  readonly peer: string;
  readonly ratio: number;
  readonly target: number | undefined;
}

export interface RowResult {
  readonly scheme: string;
  readonly row: string;
  /** Ours first. */
  readonly timings: readonly Timing[];
  readonly comparisons: readonly Comparison[];
}

function compare([ours, ...peers]: readonly Timing[], targets: Targets): Comparison[] {
  const fastestFirst = peers.toSorted((a, b) => a.microseconds - b.microseconds);
  return (['npm', 'platform', 'reference'] as const).flatMap((group) => {
    const peer = fastestFirst.find((timing) => timing.group === group);
    if (!ours || !peer) return [];
    return {
      group,
      peer: peer.name,
      ratio: peer.microseconds / ours.microseconds,
      target: targets[group],
    };
  });
}

/** Yields each row as soon as it is measured. */
export async function* runSuite(suite: Suite, effort: Effort): AsyncGenerator<RowResult> {
  const contenders = await suite.contenders();
  for (const [row, targets] of Object.entries(suite.targets)) {
    const entrants = contenders.flatMap(({ name, group, operations }) => {
      const operation = operations[row];
      return operation ? { name, group, operation } : [];
    });
    const times = await measure(
      entrants.map(({ operation }) => operation),
      effort,
    );
    const timings = entrants.map(({ name, group }, index) => ({
      name,
      group,
      microseconds: times[index] ?? NaN,
    }));
    yield { scheme: suite.name, row, timings, comparisons: compare(timings, targets) };
  }
}
