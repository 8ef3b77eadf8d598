import {
  BUILDS,
  isKernel,
  rivalOf,
  sameRowOf,
  type NativeRow,
} from '../../../harness/results/native.js';
import type { Report } from '../../../harness/results/report.js';
import { FLAGSHIPS } from '../../../harness/results/select.js';
import { folded, grid, noted, section, times, whole } from '../markdown.js';

const microseconds = (row: NativeRow | undefined): string =>
  row ? (row.value < 1e5 ? (row.value / 1000).toFixed(2) : whole(row.value / 1000)) : '';

export function measuredTable(rows: readonly NativeRow[]): string {
  const lines = rows
    .filter(({ implementation }) => implementation === BUILDS.default)
    .map((byDefault) => {
      const [host, wasm] = [BUILDS.host, BUILDS.wasm].map((build) =>
        sameRowOf(rows, build, byDefault),
      );
      const peer = rivalOf(rows, byDefault);
      return [
        byDefault.group,
        byDefault.row,
        ...[host, byDefault, wasm].map(microseconds),
        noted(microseconds(peer), peer?.implementation ?? ''),
        times(host && peer && peer.value / host.value),
        times(peer && peer.value / byDefault.value),
        times(wasm && wasm.value / byDefault.value),
        whole(byDefault.cycles),
      ];
    });
  const ratios = ['Host against peer', 'Default against peer', 'Default against WebAssembly'];
  return grid(['µs', '', ...Object.values(BUILDS), 'Peer', ...ratios, 'Cycles, default'], lines, 2);
}

const isFlagship = ({ group }: NativeRow): boolean => FLAGSHIPS.includes(group);

export const nativeSummary = ({ native }: Report): string =>
  section(
    '## The C library',
    `One C program on ${native?.cpu ?? ''}, in three builds: by Clang with \`-march=native\`, by default with GCC, and as WebAssembly on Node 26. The peers are built for the host. [native.md](native.md) has the method.`,
    measuredTable(native?.rows.filter(isFlagship) ?? []),
  );

export const nativeTables = ({ native }: Report): string =>
  section(
    '## Native, measured',
    'The rows that [the summary](benchmarks.md#the-c-library) leaves out. The multipliers above have the kernels.',
    folded(
      'The other parameter sets',
      measuredTable(native?.rows.filter((row) => !isFlagship(row) && !isKernel(row)) ?? []),
    ),
  );
