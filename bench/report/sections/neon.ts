import {
  isKernel,
  isOurs,
  rivalOf,
  sameRowOf,
  type Estimates,
  type NativeRow,
} from '../../../harness/results/native.js';
import type { Report } from '../../../harness/results/report.js';
import { REPRESENTATIVES, unique } from '../../../harness/results/select.js';
import { ON_APPLE_M1 } from '../../neon/published.js';
import type { Panel, Show } from '../charts.js';
import { blocks, folded, grid, noted, percent, range, section, times, whole } from '../markdown.js';

const named = (row: NativeRow | undefined): string =>
  noted(whole(row?.value), row?.implementation ?? '');

/** A published figure is shown only where no peer's code could be modelled. */
export const estimatesTable = (
  { core, rows, published }: Estimates,
  ours: readonly NativeRow[],
): string =>
  grid(
    [
      core,
      '',
      'Our cycles, estimated',
      'In Keccak',
      "A peer's, estimated",
      'Our speed',
      'Published: a weak comparison',
    ],
    ours.map((row) => {
      const peer = rivalOf(rows, row);
      return [
        row.group,
        row.row,
        whole(row.value),
        percent(row.keccak ? row.keccak / row.value : undefined),
        named(peer),
        times(peer && peer.value / row.value),
        peer ? '' : named(rivalOf(published, row)),
      ];
    }),
    2,
  );

/** Names a paper once, however many of its tables are cited. */
const citation = (sources: readonly string[]): string =>
  unique(sources.toSorted().flatMap((source) => source.split(/, (?=Table)/))).join(', ');

const signed = (error: number): string => `${error > 0 ? '+' : ''}${percent(error)}`;

export function modelErrors(estimates: readonly Estimates[]): string {
  const lines = estimates.flatMap(({ core, rows, published }) =>
    unique(published.map(({ implementation }) => implementation)).map((name) => {
      const figures = published.filter(({ implementation }) => implementation === name);
      // Published signing figures are over other messages, and some are medians.
      const errors = figures
        .filter(({ row }) => row !== 'sign')
        .flatMap(
          (figure) => (sameRowOf(rows, name, figure)?.value ?? NaN) / figure.value - 1 || [],
        );
      return [
        core,
        name,
        citation(unique(figures.map(({ source }) => source))),
        errors.length > 0 ? range(errors, signed) : 'not modelled',
      ];
    }),
  );
  return grid(['Core', 'Published code', 'Source', "The model's error on it"], lines, 3);
}

function speedPanel({ core, rows }: Estimates): Panel {
  const ratios = rows.filter(isOurs).flatMap((row) => {
    const rival = rivalOf(rows, row);
    return rival && REPRESENTATIVES.includes(row.group)
      ? { ...row, ratio: rival.value / row.value }
      : [];
  });
  const categories = unique(ratios.map(({ group }) => group));
  const seriesOf = (name: string): [string, (number | undefined)[]] => [
    name,
    categories.map(
      (scheme) =>
        ratios.find(
          ({ group, row }) =>
            group === scheme && name.split(' or ').includes(row.split(',')[0] ?? ''),
        )?.ratio,
    ),
  ];
  const series = ['keygen', 'encapsulate or sign', 'decapsulate or verify'].map(seriesOf);
  return { title: core, categories, series: Object.fromEntries(series) };
}

function coreTables(estimates: Estimates): string {
  const ours = estimates.rows
    .filter(isOurs)
    .filter((row) => !isKernel(row) || rivalOf(estimates.published, row));
  const featured = ours.filter(({ group }) => REPRESENTATIVES.includes(group));
  const others = ours.filter((row) => !featured.includes(row));
  return blocks(
    estimatesTable(estimates, featured),
    folded(`${estimates.core}: the other rows`, estimatesTable(estimates, others)),
  );
}

export const neonEstimates = ({ estimates = [] }: Report, show: Show): string =>
  estimates.length === 0
    ? ''
    : section(
        '## Arm, estimated',
        "**These are estimates**, from the models that [native.md](native.md) explains. Each is judged against a peer's code in the same model. Where we have no such code, the last column gives cycles that were published for real hardware, which is a weak comparison. Of the peers, only mlkem-native checks a private key, so the others stand beside our row without that check.",
        show({
          file: 'neon',
          title:
            "Our estimated one-shot speed against the peer's in the same model; over 1 is better",
          style: 'bars',
          format: (ratio) => ratio.toFixed(2),
          panels: estimates.map(speedPanel),
        }),
        ...estimates.map(coreTables),
        "The models' error on other people's code, signing aside. Where it is negative, the model flatters.",
        modelErrors(estimates),
        "**We have no model of the Apple M1.** These are the papers' cycles on it, for their own code.",
        grid(
          ['', '', 'Published for the M1', 'Source'],
          ON_APPLE_M1.map(({ group, row, value, source }) => [group, row, whole(value), source]),
          2,
        ),
      );
