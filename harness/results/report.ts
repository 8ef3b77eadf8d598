// The shape of docs/report.json. Each part is measured on its own, and any may be missing.
import type { Effort } from '../measure.js';
import type { Estimates, Measurements } from './native.js';
import type { Results } from './engine.js';

/** `node` is the Node that runs the benchmark. */
export const ENGINE_IDS = ['node26', 'node', 'chromium', 'firefox', 'jsc'] as const;
export type EngineId = (typeof ENGINE_IDS)[number];

export interface EngineReport extends Results {
  /** Such as "Node 26", and "26.10.0". */
  readonly name: string;
  readonly version: string;
  readonly machine: string;
  readonly date: string;
  readonly effort: Effort;
  /** Whether other programs were competing for the cores. */
  readonly wasBusy: boolean;
}

/** What one call of a row cannot avoid. */
export interface Work {
  /** Of Keccak, on average. Two lanes at once count as two. */
  readonly permutations: number;
  /** Those of them that run alone, because no other sponge is ready. */
  readonly unpaired: number;
  /** The length of each `getRandomValues` call, and of each array that the caller receives. */
  readonly random: readonly number[];
  readonly results: readonly number[];
}

/** Bytes in use after a number of exchanges. */
export interface MemorySample {
  readonly exchanges: number;
  readonly resident: number;
  readonly heap: number;
  readonly external: number;
}

/** ms for an ML-KEM-768 exchange in a fresh page, by its place among the calls. */
export interface FirstCalls {
  readonly engine: string;
  readonly library: string;
  readonly times: Readonly<Record<string, number>>;
}

export interface BundleSize {
  readonly from: string;
  /** One export, or "*". */
  readonly imported: string;
  readonly minified: number;
  readonly gzipped: number;
}

export interface Report {
  readonly engines?: Readonly<Partial<Record<EngineId, EngineReport>>>;
  /** By scheme and row. */
  readonly work?: Readonly<Record<string, Readonly<Record<string, Work>>>>;
  /** ms to import ML-KEM-768 and make a first exchange, by engine name and library. */
  readonly startup?: Readonly<Record<string, Readonly<Record<string, number>>>>;
  readonly firstCalls?: readonly FirstCalls[];
  readonly memory?: readonly MemorySample[];
  readonly bundles?: readonly BundleSize[];
  /** From the model of each Arm core. */
  readonly estimates?: readonly Estimates[];
  /** Our C and its peers, natively and in WebAssembly, on one processor. */
  readonly native?: Measurements;
}
