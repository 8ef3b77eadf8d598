// Ways into the report's data.
import { comparisons, type Comparison } from './compare.js';

import type { RowResult, SuiteResult } from './engine.js';
import { ENGINE_IDS, type EngineId, type EngineReport, type Report } from './report.js';

export const FLAGSHIPS = ['X-Wing', 'ML-KEM-768', 'ML-DSA-65'];

/** A scheme's parameter sets share their code, so in charts and outside Node these stand for all. */
export const REPRESENTATIVES = [
  ...[
    ...FLAGSHIPS,
    'Falcon-512',
    'SLH-DSA-SHA2-128f',
    'SLH-DSA-SHAKE-128f',
    'Kyber768',
    'Dilithium3',
    'Saber',
  ],
  ...['sntrup761', 'ntrulpr761', 'ntruhps2048677', 'ntruhrss701', 'LAC-128'],
];

const FAMILY_ORDER = [
  'xwing',
  'mlkem',
  'mldsa',
  'falcon',
  'slhdsa',
  'ntruprime',
  'ntru',
  'saber',
  'lac',
];

/** The other files in bench/families/ time what is built on the schemes, such as key files. */
export const isSchemeFamily = (family: string): boolean => FAMILY_ORDER.includes(family);

export const isScheme = ([, { family }]: NamedSuite): boolean => isSchemeFamily(family);

export interface NamedEngine extends EngineReport {
  readonly id: EngineId;
}

/** Those that were measured. The first gives the headline. */
export const enginesOf = ({ engines }: Report): NamedEngine[] =>
  ENGINE_IDS.flatMap((id) => (engines?.[id] ? { ...engines[id], id } : []));

export type NamedSuite = readonly [scheme: string, suite: SuiteResult];

/** The standards first. */
export function suitesOf({ suites = {} }: EngineReport): NamedSuite[] {
  const rank = ([, { family }]: NamedSuite): number =>
    FAMILY_ORDER.includes(family) ? FAMILY_ORDER.indexOf(family) : FAMILY_ORDER.length;
  return Object.entries(suites).toSorted((a, b) => rank(a) - rank(b));
}

export const suitesNamed = (engine: EngineReport, names: readonly string[]): NamedSuite[] =>
  names.flatMap((name) => suitesOf(engine).filter(([scheme]) => scheme === name));

/** Against the fastest peer that is JavaScript or WebAssembly. */
export const closestRival = (suite: SuiteResult, row: RowResult): Comparison | undefined =>
  comparisons(suite, row)
    .filter(({ group }) => group !== 'platform')
    .toSorted((a, b) => a.ratio - b.ratio)[0];

export const unique = <Value>(values: readonly Value[]): Value[] => [...new Set(values)];
