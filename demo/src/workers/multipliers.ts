// Checks a ring's strategies against each other, and then times them.
import { rings, type Ring } from 'pq-simd/rings';
import { FULL_EFFORT, measureEach } from '../../../harness/measure.js';
import { SAMPLE_COUNT, samples } from '../../../harness/suite.js';
import { answer } from './channel.js';

export interface Race {
  readonly checkedProducts: number;
  /** µs by strategy. */
  readonly times: Readonly<Record<string, number>>;
}

const factors = (n: number, bound: number): ((index: number) => Int32Array) =>
  samples(() => Int32Array.from({ length: n }, () => Math.round((2 * Math.random() - 1) * bound)));

answer(async (name): Promise<Race> => {
  const { n, q, smallBound, strategies, multiply } = rings.find(
    (ring) => ring.name === name,
  ) as Ring;
  const [first, second] = [factors(n, q - 1), factors(n, smallBound)];
  const operations = strategies.map((strategy) => {
    const options = { strategy };
    return [strategy, (index: number) => multiply(first(index), second(index), options)] as const;
  });
  for (let index = 0; index < SAMPLE_COUNT; index++) {
    if (new Set(operations.map(([, product]) => product(index).join())).size > 1) {
      throw new Error(
        `The strategies of the ${name} ring disagree on this device, so none was timed.`,
      );
    }
  }
  return {
    checkedProducts: SAMPLE_COUNT,
    times: await measureEach(Object.fromEntries(operations), FULL_EFFORT),
  };
});
