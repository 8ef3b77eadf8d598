// Every target that the report's figures can be held against.
import { comparisons, isShort, ourTime } from '../../harness/results/compare.js';
import { floorOf, floorShare } from '../floor/floor.js';
import type { RowResult } from '../../harness/results/engine.js';
import { contestsOf } from './contests.js';
import {
  BUILDS,
  isHeld,
  isOurs,
  rivalOf,
  sameRowOf,
  type Estimates,
  type NativeRow,
} from '../../harness/results/native.js';
import { times, whole } from './markdown.js';
import { enginesOf, FLAGSHIPS, suitesOf, type NamedEngine } from '../../harness/results/select.js';
import type { Report } from '../../harness/results/report.js';

export interface Verdict {
  readonly where: string;
  readonly what: string;
  readonly measured: string;
  readonly target: string;
  readonly isMet: boolean;
  /** The part of the row that is floor. */
  readonly floor?: number | undefined;
}

const LEAD_IN_FIREFOX_AND_JSC = 2;
const LAC_OVER_SCHOOLBOOK = 5;
const STARTUP_OVER_NOBLE = 2;
const OVER_NEON_PEER = 1.1;
const HELD_OVER_NATIVE_PEER = 2;
const NATIVE_OVER_WASM = 1.4;
const MAX_GZIPPED: Readonly<Record<string, number>> = {
  xWing: 30_000,
  'xWing, seal, open': 38_000,
  mlKem768: 19_000,
  mlDsa65: 25_000,
  falcon512: 32_000,
  slhDsaSha2_128f: 32_000,
};
// "Flat" is less than a byte for each exchange, which any object left behind would exceed.
const MAX_GROWTH = 1;

/** A suite's own targets hold in Node, and in Chromium for the flagships and what is built on them. */
function withEngineTargets({ id }: NamedEngine, scheme: string, row: RowResult): RowResult {
  if (id.startsWith('node') || (id === 'chromium' && /^(seal|Polyfill)|used once/.test(scheme)))
    return row;
  if (!FLAGSHIPS.includes(scheme)) return { ...row, targets: {} };
  if (id === 'chromium') return row;
  return { ...row, targets: { npm: LEAD_IN_FIREFOX_AND_JSC, reference: LEAD_IN_FIREFOX_AND_JSC } };
}

const rowVerdicts = ({ work }: Report, engine: NamedEngine): Verdict[] =>
  suitesOf(engine).flatMap(([scheme, suite]) =>
    Object.entries(suite.rows).flatMap(([label, row]) =>
      comparisons(suite, withEngineTargets(engine, scheme, row))
        .filter(({ target }) => target)
        .map((comparison) => ({
          where: engine.name,
          what: `${scheme} ${label}`,
          measured: `${times(comparison.ratio)} ${comparison.peer}`,
          target: `${String(comparison.target)}×`,
          isMet: !isShort(comparison),
          floor: floorShare(floorOf(engine, work?.[scheme]?.[label]), ourTime(row)),
        })),
    ),
  );

const lead = (
  where: string,
  what: string,
  peer: string,
  ratio: number,
  target: number,
): Verdict => ({
  where,
  what,
  measured: `${times(ratio)} ${peer}`,
  target: `${target}×`,
  isMet: ratio >= target,
});

const lacVerdicts = ({ id, name, kernels }: NamedEngine): Verdict[] =>
  [...contestsOf(id.startsWith('node') ? kernels?.lac : {})].flatMap(([what, rivals]) => {
    const schoolbook = rivals.find(({ strategy }) => strategy === 'schoolbook');
    if (!schoolbook || !rivals[0]) return [];
    return lead(
      name,
      `LAC ${what}`,
      'schoolbook',
      schoolbook.cost / rivals[0].cost,
      LAC_OVER_SCHOOLBOOK,
    );
  });

const estimateVerdicts = ({ core, rows }: Estimates): Verdict[] =>
  rows.filter(isOurs).flatMap((ours) => {
    const peer = rivalOf(rows, ours);
    if (!peer) return [];
    const verdict = lead(
      `${core}, estimated`,
      `${ours.group} ${ours.row}`,
      peer.implementation,
      peer.value / ours.value,
      isHeld(ours) ? HELD_OVER_NATIVE_PEER : OVER_NEON_PEER,
    );
    return { ...verdict, floor: (ours.keccak ?? 0) / ours.value };
  });

/** For ML-KEM and ML-DSA. The other families are only reported. */
const nativeVerdicts = (rows: readonly NativeRow[]): Verdict[] =>
  rows.flatMap((ours) => {
    const { implementation, group, row, value } = ours;
    const isHost = implementation === BUILDS.host;
    if (!group.startsWith('ML-') || !(isHost || implementation === BUILDS.default)) return [];
    const rival = isHost ? rivalOf(rows, ours) : sameRowOf(rows, BUILDS.wasm, ours);
    const target = isHost ? (isHeld(ours) ? HELD_OVER_NATIVE_PEER : 1) : NATIVE_OVER_WASM;
    return rival
      ? lead(implementation, `${group} ${row}`, rival.implementation, rival.value / value, target)
      : [];
  });

function footprintVerdicts({ startup = {}, bundles = [], memory = [] }: Report): Verdict[] {
  const where = 'Loading and memory';
  const verdicts = Object.entries(startup).map(([engine, times]): Verdict => {
    const { 'pq-simd': ours = NaN, noble = NaN, 'an empty package': floor = NaN } = times;
    const what = `first exchange, ${engine}`;
    return { ...lead(where, what, 'noble', noble / ours, STARTUP_OVER_NOBLE), floor: floor / ours };
  });
  for (const { from, imported, gzipped } of bundles) {
    const limit = MAX_GZIPPED[imported];
    if (!limit || !from.startsWith('pq-simd')) continue;
    verdicts.push({
      where,
      what: `${imported}, gzipped`,
      measured: `${whole(gzipped)} bytes`,
      target: whole(limit),
      isMet: gzipped <= limit,
    });
  }
  const [first, last] = [memory[0], memory.at(-1)];
  if (first && last) {
    const growth =
      (last.heap + last.external - first.heap - first.external) /
      (last.exchanges - first.exchanges);
    verdicts.push({
      where,
      what: 'growth for each exchange',
      measured: `${growth.toFixed(2)} bytes`,
      target: `under ${MAX_GROWTH}`,
      isMet: growth < MAX_GROWTH,
    });
  }
  return verdicts;
}

export const verdictsOf = (report: Report): Verdict[] => [
  ...enginesOf(report).flatMap((engine) => [
    ...rowVerdicts(report, engine),
    ...lacVerdicts(engine),
  ]),
  ...nativeVerdicts(report.native?.rows ?? []),
  ...(report.estimates ?? []).flatMap(estimateVerdicts),
  ...footprintVerdicts(report),
];
