import type { Operation } from './suite.js';

export interface Effort {
  readonly warmUpMs: number;
  readonly batchMs: number;
  readonly rounds: number;
}

// A batch is long enough to pay for its own garbage collection.
export const FULL_EFFORT: Effort = { warmUpMs: 150, batchMs: 10, rounds: 21 };
export const QUICK_EFFORT: Effort = { warmUpMs: 50, batchMs: 4, rounds: 7 };

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Warms an operation up, and returns a function that times a batch of it, in µs for each call. */
async function prepare(operation: Operation, effort: Effort): Promise<() => Promise<number>> {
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

/** The median time of each operation, in µs. Their batches take turns, so noise hits all alike. */
export async function measure(operations: readonly Operation[], effort: Effort): Promise<number[]> {
  const runs = [];
  for (const operation of operations) {
    runs.push({ timeBatch: await prepare(operation, effort), times: [] as number[] });
  }
  for (let round = 0; round < effort.rounds; round++) {
    for (const { timeBatch, times } of runs) times.push(await timeBatch());
  }
  return runs.map(({ times }) => median(times));
}
