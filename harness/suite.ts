// What a benchmark is made of. This file and measure.ts run in any engine.

/** Who a contender is compared with: npm packages, the runtime itself, or C and Rust as WASM. */
export type PeerGroup = 'npm' | 'platform' | 'reference';

/** One operation. `index` counts the calls, and picks the key or message. */
export type Operation = (index: number) => unknown;

export interface Contender {
  readonly name: string;
  readonly group: 'ours' | PeerGroup;
  /** By row. An operation may return a promise. */
  readonly operations: Readonly<Record<string, Operation>>;
}

/** How many times as fast as the fastest peer of each group we aim to be. */
export type Targets = Partial<Record<PeerGroup, number>>;

export interface Suite {
  readonly name: string;
  /** The rows, in order. */
  readonly targets: Readonly<Record<string, Targets>>;
  /** Ours first, then the peers that can run here. */
  contenders(): Promise<Contender[]>;
}

export const SAMPLE_COUNT = 64;

/** Makes many inputs, so that no engine or cache settles on one, and picks one for each call. */
export function samples<Sample>(
  make: (index: number) => Sample,
  count = SAMPLE_COUNT,
): (index: number) => Sample {
  const all = Array.from({ length: count }, (_, index) => make(index));
  return (index) => all[index % count] as Sample;
}

/** The same, for inputs that may take a promise to make, such as WebCrypto's keys. */
export async function asyncSamples<Sample>(
  make: (index: number) => Sample | Promise<Sample>,
  count = SAMPLE_COUNT,
): Promise<(index: number) => Sample> {
  const all: Sample[] = [];
  while (all.length < count) all.push(await make(all.length));
  return samples((index) => all[index] as Sample, count);
}
