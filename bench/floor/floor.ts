import type { Work } from '../../harness/results/report.js';
import type { CostByLength, Results } from '../../harness/results/engine.js';

/** What a row would take if nothing else cost anything, in µs. */
export interface Floor {
  readonly keccak: number;
  /** Randomness, and allocating the results. */
  readonly platform: number;
}

/** Interpolates between the lengths that were timed, and stays level outside them. */
function costOf(costs: CostByLength, length: number): number {
  const points = Object.entries(costs).map(([at, cost]) => ({ at: Number(at), cost }));
  const below = points.findLast(({ at }) => at <= length);
  const above = points.find(({ at }) => at > length);
  if (!below || !above) return (below ?? above)?.cost ?? NaN;
  return below.cost + ((above.cost - below.cost) * (length - below.at)) / (above.at - below.at);
}

export function floorOf({ kernels, costs }: Results, work: Work | undefined): Floor | undefined {
  const { 'one lane': one, 'all lanes': two } = kernels?.keccak ?? {};
  if (!work || !costs || !one || !two) return undefined;
  const total = (table: CostByLength, lengths: readonly number[]): number =>
    lengths.reduce((sum, length) => sum + costOf(table, length), 0);
  return {
    keccak:
      (work.unpaired * one + (work.permutations - work.unpaired) * Math.min(one, two / 2)) / 1000,
    platform: total(costs.random, work.random) + total(costs.allocation, work.results),
  };
}

/** The part of `time` that is floor. */
export const floorShare = (floor: Floor | undefined, time: number): number | undefined =>
  floor && (floor.keccak + floor.platform) / time;
