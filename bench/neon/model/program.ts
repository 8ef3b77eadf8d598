import { execFileSync } from 'node:child_process';
import { groupsIn } from '../../native/output.js';
import type { Core } from './cores.js';
import { disassemble } from './disassembly.js';
import { Estimator } from './estimate.js';
import { trace } from './trace.js';

export interface EstimatedRow {
  readonly group: string;
  readonly row: string;
  /** These are for one call. */
  readonly cycles: number;
  readonly instructions: number;
  /** The costliest first. */
  readonly profile: readonly (readonly [symbol: string, cycles: number])[];
}

export const keccakCycles = ({ profile }: EstimatedRow): number =>
  profile.reduce((sum, [symbol, part]) => sum + (symbol.includes('keccak_') ? part : 0), 0);

/** A program that is built on bench/native/main.c. */
export class Program {
  #estimator: Estimator | undefined;

  /** `whole` gives llvm-mca each trace in one piece. */
  constructor(
    private readonly core: Core,
    private readonly path: string,
    private readonly whole = false,
  ) {}

  /** The names of the rows that the filters pick, by group. */
  list(filters: readonly string[]): Map<string, string[]> {
    return groupsIn(
      execFileSync('qemu-aarch64', [this.path, '--list', ...filters], { encoding: 'utf8' }),
    );
  }

  async estimate(group: string, rows: readonly string[]): Promise<EstimatedRow[]> {
    this.#estimator ??= new Estimator(this.core, disassemble(this.path), this.whole);
    const results = [];
    for (const { row, calls, blocks } of await trace(this.core.qemuCpu, this.path, group, rows)) {
      const { cycles, instructions, profile } = await this.#estimator.estimate(blocks);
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
}
