import { formatCount } from '../native/output.js';
import { table } from '../../harness/table.js';
import type { EstimatedRow } from './model/program.js';

const SMALLEST_SHARE = 1 / 200;

/** The rows of one group, each split by function. */
export function profileTable(rows: readonly EstimatedRow[]): string {
  return table([
    [rows[0]?.group ?? '', 'cycles, estimated', 'instructions'],
    ...rows.flatMap(({ row, cycles, instructions, profile }) => [
      [row, formatCount(cycles), formatCount(instructions)],
      ...profile
        .filter(([, part]) => part >= cycles * SMALLEST_SHARE)
        .map(([symbol, part]) => [`  ${symbol}`, formatCount(part)]),
    ]),
  ]);
}
