// llvm-mca is too slow for traces of millions of instructions, but they repeat themselves. So a
// trace is cut into pieces, and each distinct piece is simulated once. A piece costs what it adds to
// the instructions before it, which fill the pipeline as they would in the whole trace.
import type { Core } from './cores.js';
import type { Disassembly, Instruction } from './disassembly.js';
import { simulate } from './mca.js';
import type { Block } from './trace.js';

const PIECE_INSTRUCTIONS = 400;

interface Piece {
  readonly context: readonly Block[];
  readonly blocks: readonly Block[];
  count: number;
}

export interface Estimate {
  readonly cycles: number;
  readonly instructions: number;
  /** Cycles by function. Those of a piece are shared equally among its instructions. */
  readonly profile: ReadonlyMap<string, number>;
}

function contextBefore(trace: readonly Block[], end: number, instructions: number): Block[] {
  let start = end;
  for (let length = 0; start > 0 && length < instructions;) {
    length += trace[--start]?.length ?? 0;
  }
  return trace.slice(start, end);
}

/** Pieces end at backward jumps, so that the rounds of a loop are cut alike. */
function distinctPieces(trace: readonly Block[], shortest: number, contextLength: number): Piece[] {
  const pieces = new Map<string, Piece>();
  let start = 0;
  let length = 0;
  for (const [index, block] of trace.entries()) {
    length += block.length;
    const next = trace[index + 1];
    if (next && (length < shortest || next.address > block.address)) continue;
    const context = contextBefore(trace, start, contextLength);
    const blocks = trace.slice(start, index + 1);
    const key = [context, blocks].map((part) => part.map(({ address }) => address)).join(';');
    const piece = pieces.get(key) ?? { context, blocks, count: 0 };
    piece.count++;
    pieces.set(key, piece);
    start = index + 1;
    length = 0;
  }
  return [...pieces.values()];
}

/** Estimates traces of one program, and remembers what it has simulated. */
export class Estimator {
  readonly #cycles = new Map([['', 0]]);

  constructor(
    private readonly core: Core,
    private readonly disassembly: Disassembly,
    private readonly whole: boolean,
  ) {}

  #instructions(blocks: readonly Block[]): Instruction[] {
    return blocks.flatMap(({ address, length }) =>
      Array.from({ length }, (_, index) => {
        const instruction = this.disassembly.get(address + 4 * index);
        if (!instruction) throw new Error(`No instruction at 0x${address.toString(16)}.`);
        return instruction;
      }),
    );
  }

  async #simulate(streams: readonly string[]): Promise<void> {
    const unknown = [...new Set(streams)].filter((stream) => !this.#cycles.has(stream));
    for (const [index, cycles] of (await simulate(this.core, unknown)).entries()) {
      this.#cycles.set(unknown[index] ?? '', cycles);
    }
  }

  async estimate(trace: readonly Block[]): Promise<Estimate> {
    const source = (instructions: Instruction[]): string =>
      instructions.map(({ text }) => `${this.core.standIn(text)}\n`).join('');
    const { contextInstructions } = this.core;
    const shortest = this.whole ? Infinity : PIECE_INSTRUCTIONS;
    const pieces = distinctPieces(trace, shortest, contextInstructions).map(
      ({ context, blocks, count }) => {
        const own = this.#instructions(blocks);
        const before = source(this.#instructions(context).slice(-contextInstructions));
        return { own, count, before, after: before + source(own) };
      },
    );
    await this.#simulate(pieces.flatMap(({ before, after }) => [before, after]));

    const total = { cycles: 0, instructions: 0, profile: new Map<string, number>() };
    for (const { own, count, before, after } of pieces) {
      const cycles = count * ((this.#cycles.get(after) ?? NaN) - (this.#cycles.get(before) ?? NaN));
      total.cycles += cycles;
      total.instructions += count * own.length;
      for (const { symbol } of own) {
        total.profile.set(symbol, (total.profile.get(symbol) ?? 0) + cycles / own.length);
      }
    }
    return total;
  }
}
