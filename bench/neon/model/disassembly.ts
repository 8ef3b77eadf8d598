import { execFileSync } from 'node:child_process';

export interface Instruction {
  /** As llvm-mca can read it. */
  readonly text: string;
  readonly symbol: string;
}

export type Disassembly = ReadonlyMap<number, Instruction>;

/** The instructions of a static AArch64 program, by address. */
export function disassemble(program: string): Disassembly {
  const listing = execFileSync('llvm-objdump-22', ['-d', '--no-show-raw-insn', program], {
    encoding: 'latin1',
    maxBuffer: Infinity,
  });
  const instructions = new Map<number, Instruction>();
  let symbol = '';
  for (const [, label, address = '', text = ''] of listing.matchAll(
    /^(?:\w+ <(.+)>:|\s+(\w+):\s+(.+))$/gm,
  )) {
    symbol = label ?? symbol;
    // The trace already follows the branches, so their targets do not matter.
    if (!label) {
      instructions.set(parseInt(address, 16), {
        text: text.replace(/0x\w+ <.*/, 'target'),
        symbol,
      });
    }
  }
  return instructions;
}
