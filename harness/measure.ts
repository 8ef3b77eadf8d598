import type { Operation } from './suite.js';

export interface Effort {
  readonly warmUpMs: number;
  readonly batchMs: number;
  readonly rounds: number;
}

// A batch is long enough to pay for its own garbage collection.
export const FULL_EFFORT: Effort = { warmUpMs: 150, batchMs: 10, rounds: 21 };
export const REPORT_EFFORT: Effort = { warmUpMs: 80, batchMs: 6, rounds: 15 };
export const QUICK_EFFORT: Effort = { warmUpMs: 50, batchMs: 4, rounds: 7 };

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Drops digits that are only noise. */
export const significant = (value: number): number => Number(value.toPrecision(4));

/** Times one batch of an operation, in µs for each call. */
type Timer = () => Promise<number>;

async function warmUp(operation: Operation, effort: Effort): Promise<Timer> {
  let index = 0;
  async function time(calls: number): Promise<number> {
    const start = performance.now();
    for (let call = 0; call < calls; call++) {
      const result = operation(index++);
      if (result instanceof Promise) await result;
    }
    return performance.now() - start;
  }

  let calls = 1;
  for (let spent = 0; spent < effort.warmUpMs;) {
    const elapsed = await time(calls);
    spent += elapsed;
    // A coarse clock may report no time at all.
    calls = Math.ceil(calls * Math.min(4, effort.batchMs / elapsed));
  }
  return async () => (1000 * (await time(calls))) / calls;
}

type Named<Value> = Readonly<Record<string, Value>>;

export async function warmUpEach(
  operations: Named<Operation>,
  effort: Effort,
): Promise<Named<Timer>> {
  const timers: Record<string, Timer> = {};
  for (const [name, operation] of Object.entries(operations))
    timers[name] = await warmUp(operation, effort);
  return timers;
}

// An operation whose single call outlasts a batch gets fewer rounds.
const MIN_ROUNDS = 3;
const SLOW_ROUND_MS = 25;

/** The average of each timer's batches, in µs. Batches take turns, so noise hits all alike. */
export async function timeEach(
  timers: Named<Timer>,
  rounds: number,
  average = median,
): Promise<Named<number>> {
  const runs = Object.entries(timers).map(([name, timer]) => ({
    name,
    timer,
    times: [] as number[],
    spent: 0,
  }));
  for (let round = 0; round < rounds; round++) {
    for (const run of runs) {
      if (round >= MIN_ROUNDS && run.spent > rounds * SLOW_ROUND_MS) continue;
      const start = performance.now();
      run.times.push(await run.timer());
      run.spent += performance.now() - start;
    }
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, significant(average(times))]));
}

export const measureEach = async (
  operations: Named<Operation>,
  effort: Effort,
): Promise<Named<number>> => timeEach(await warmUpEach(operations, effort), effort.rounds);

/** The median time of each operation, in µs. */
export const measure = async (
  operations: readonly Operation[],
  effort: Effort,
): Promise<number[]> =>
  Object.values(await measureEach(Object.fromEntries(operations.entries()), effort));
