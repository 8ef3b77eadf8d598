import { BUILDS, isOurs, rivalOf, type NativeRow } from '../../../harness/results/native.js';
import type { Report } from '../../../harness/results/report.js';
import { enginesOf, suitesOf, unique } from '../../../harness/results/select.js';
import { bars, chartCard, type Bar } from '../ui/chart.js';
import { offer, select, show } from '../ui/dom.js';
import { formatDuration, formatNumber } from '../ui/format.js';
import { Panel } from '../ui/panel.js';

/** A scheme or a list of kernels, with the report's name for it. */
interface Group {
  readonly name: string;
  readonly id: string;
}

interface State {
  readonly report?: Report;
  readonly group?: Group;
}

/** By the benchmark's name of a family, or of a list of kernels. */
const PLAIN_NAMES: Readonly<Record<string, string>> = {
  xwing: 'X-Wing',
  mlkem: 'ML-KEM and Kyber',
  mldsa: 'ML-DSA and Dilithium',
  falcon: 'Falcon',
  slhdsa: 'SLH-DSA',
  ntruprime: 'NTRU Prime',
  ntru: 'NTRU',
  saber: 'Saber',
  lac: 'LAC',
  keccak: 'Keccak',
  sha2_aes: 'SHA-2 and AES',
  seal: 'ChaCha20-Poly1305',
  mldsa_challenge: 'ML-DSA’s challenge',
  rings: 'Whole products',
};

const BUILD_NAMES: Readonly<Record<string, string>> = {
  [BUILDS.default]: 'Native, default build',
  [BUILDS.host]: 'Native, built for this processor',
};

const kindOf = (row: NativeRow): Bar['kind'] =>
  row.implementation === BUILDS.wasm ? 'wasm' : isOurs(row) ? 'native' : 'peer';

/** Our builds of one operation, and then the fastest peer's. */
function barsOf(
  rows: readonly NativeRow[],
  { id }: Group,
  operation: string,
  isEstimate: boolean,
): Bar[] {
  const ours = rows.filter((row) => isOurs(row) && row.group === id && row.row === operation);
  const rival = ours[0] && rivalOf(rows, ours[0]);
  return [
    ...ours.toSorted((a, b) => kindOf(b).localeCompare(kindOf(a))),
    ...(rival ? [rival] : []),
  ].map((row) => ({
    name: BUILD_NAMES[row.implementation] ?? row.implementation,
    value: row.value,
    figure: isEstimate ? `${formatNumber(row.value)} cycles` : formatDuration(row.value / 1000),
    kind: kindOf(row),
    isEstimate,
    note: row === rival && operation.includes('held') ? 'cannot hold a key' : undefined,
  }));
}

function operationCards({ native, estimates = [] }: Report, group: Group): HTMLElement[] {
  const targets = [
    { title: 'Measured on x86-64', rows: native?.rows ?? [], isEstimate: false },
    ...estimates.map(({ core, rows }) => ({
      title: `Estimated for ${core}`,
      rows,
      isEstimate: true,
    })),
  ];
  const operations = unique(
    (native?.rows ?? [])
      .filter((row) => row.group === group.id && isOurs(row))
      .map(({ row }) => row),
  );
  return operations.map((operation) =>
    chartCard(
      operation.replaceAll('_', ' '),
      ...targets.flatMap(({ title, rows, isEstimate }) => {
        const all = barsOf(rows, group, operation, isEstimate);
        return all.length > 0 ? [bars(title, all)] : [];
      }),
    ),
  );
}

function draw({ report, group }: State): void {
  select('report-group').value = group?.name ?? '';
  show('report-machine', report?.native?.cpu ?? 'one processor');
  show('targets-chart', ...(report && group ? operationCards(report, group) : []));
}

function groupsByFamily(report: Report): Record<string, Group[]> {
  const measured = unique(report.native?.rows.map(({ group }) => group) ?? []);
  const headings: Record<string, Group[]> = {};
  for (const [id, { family }] of enginesOf(report).slice(0, 1).flatMap(suitesOf)) {
    if (measured.includes(id))
      (headings[PLAIN_NAMES[family] ?? family] ??= []).push({ name: id, id });
  }
  for (const id of measured) {
    const [, list] = id.split('kernels/');
    if (list)
      (headings['Building blocks'] ??= []).push({
        name: `${PLAIN_NAMES[list] ?? list}, inner loops`,
        id,
      });
  }
  return headings;
}

const panel = new Panel<State>('targets', {}, draw);

panel.load('Loading the report…', async () => {
  const report = (await import('../../../docs/report.json')).default as unknown as Report;
  offer('report-group', groupsByFamily(report), (group) => {
    panel.change({ group });
  });
  return { report, group: { name: 'ML-KEM-768', id: 'ML-KEM-768' } };
});
