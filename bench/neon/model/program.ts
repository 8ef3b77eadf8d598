import { execFileSync } from 'node:child_process';
import { parseLines } from '../../native/output.js';
import { disassemble } from './disassembly.js';
import { Estimator } from './estimate.js';
import { trace } from './trace.js';

export interface EstimatedRow {
  readonly group: string;
  readonly row: string;
  /** These are for one call. */
  readonly cycles: number;
  readonly instructions: number;
  readonly profile: readonly (readonly [symbol: string, cycles: number])[];
}

/**
 * Estimates the rows of a program of bench/native/ that the filters pick, and yields them group by
 * group. `whole` gives llvm-mca each trace in one piece.
 */
export async function* estimateProgram(
  program: string,
  filters: readonly string[],
  whole = false,
): AsyncGenerator<EstimatedRow[]> {
  const listed = parseLines<{ group: string; row: string }>(
    execFileSync('qemu-aarch64', [program, '--list', ...filters], { encoding: 'utf8' }),
  );
  if (listed.length === 0) return;
  const estimator = new Estimator(disassemble(program), whole ? Infinity : undefined);

  async function estimateGroup(name: string): Promise<EstimatedRow[]> {
    const wanted = listed.filter(({ group }) => group === name).map(({ row }) => row);
    const results = [];
    for (const { group, row, calls, blocks } of await trace(
      program,
      wanted.map((row) => `${name}/${row}`),
    )) {
      // One name may be part of another.
      if (group !== name || !wanted.includes(row)) continue;
      const { cycles, instructions, profile } = await estimator.estimate(blocks);
      const each = (total: number): number => Math.round(total / calls);
      results.push({
        group,
        row,
        cycles: each(cycles),
        instructions: each(instructions),
        profile: [...profile]
          .map(([symbol, total]) => [symbol, each(total)] as const)
          .sort((a, b) => b[1] - a[1]),
      });
    }
    return results;
  }

  for (const name of new Set(listed.map(({ group }) => group))) yield await estimateGroup(name);
}
