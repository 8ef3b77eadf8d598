// The JSON that the native benchmark and the Arm models write, and the report reads.

export const OURS = 'pq-simd';
export const NEON_NTT = 'Neon NTT';

/** The builds of our C that are timed side by side. */
export const BUILDS = {
  host: 'Built for the host',
  default: 'Default build',
  wasm: 'WebAssembly',
} as const;

export interface NativeRow {
  /** One of `BUILDS` or, in an estimate, `OURS`. Otherwise the name of a peer. */
  readonly implementation: string;
  /** A scheme's name, or "kernels/" and the name of a list in bench/kernels/families/. */
  readonly group: string;
  /** Named as in the WebAssembly benchmark. */
  readonly row: string;
  /** For one call: ns if it was measured here, and otherwise cycles. */
  readonly value: number;
  /** Beside a time, if the processor's counter could be read. */
  readonly cycles?: number;
  /** The part of an estimate of ours that is spent in the Keccak permutation. */
  readonly keccak?: number;
}

/** Cycles that an implementation's authors measured on hardware. */
export interface PublishedRow extends NativeRow {
  readonly source: string;
}

export interface Measurements {
  readonly cpu: string;
  readonly rows: readonly NativeRow[];
}

export interface Estimates {
  readonly core: string;
  readonly rows: readonly NativeRow[];
  /** One with the same implementation, group and name as one of `rows` gives the model's error. */
  readonly published: readonly PublishedRow[];
}

const HELD = ', held key';
const UNCHECKED = ', key not checked';

export const isHeld = ({ row }: NativeRow): boolean => row.endsWith(HELD);
export const isKernel = ({ group }: NativeRow): boolean => group.startsWith('kernels/');
export const isOurs = ({ implementation }: NativeRow): boolean =>
  [OURS, ...Object.values(BUILDS)].includes(implementation);

/**
 * The name of the peer's row that does the same work as one of ours. No peer holds a key, so its
 * one-shot row stands for that. Only mlkem-native checks a private key as it decapsulates.
 */
export function counterpartOf({
  group,
  row,
}: Pick<NativeRow, 'group' | 'row'>): string | undefined {
  const peerChecks = group.startsWith('ML-KEM');
  if (row === (peerChecks ? `decapsulate${UNCHECKED}` : 'decapsulate')) return undefined;
  return row.replace(HELD, '').replace(UNCHECKED, '');
}

/** The cheapest of other people's rows that does the same work. */
export const rivalOf = <Row extends NativeRow>(
  rows: readonly Row[],
  ours: NativeRow,
): Row | undefined =>
  rows
    .filter(
      (other) => other.group === ours.group && other.row === counterpartOf(ours) && !isOurs(other),
    )
    .toSorted((a, b) => a.value - b.value)[0];

export const sameRowOf = (
  rows: readonly NativeRow[],
  implementation: string,
  { group, row }: NativeRow,
): NativeRow | undefined =>
  rows.find(
    (other) =>
      other.implementation === implementation && other.group === group && other.row === row,
  );
