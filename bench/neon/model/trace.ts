import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { parseLines } from '../../native/output.js';

/** Instructions that QEMU translates and runs as one. */
export interface Block {
  readonly address: number;
  length: number;
}

export interface TracedRow {
  readonly row: string;
  readonly calls: number;
  /** In the order they ran. */
  readonly blocks: readonly Block[];
}

/** Reads QEMU's log, and returns what ran between each pair of the program's markers. */
async function readLog(log: AsyncIterable<string>): Promise<Block[][]> {
  const blocks = new Map<string, Block>();
  const rows: Block[][] = [];
  let row: Block[] | undefined;
  let translated: Block | undefined;
  let unfinished = '';
  for await (const piece of log) {
    const lines = (unfinished + piece).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      if (line.startsWith('0x')) {
        translated ??= { address: parseInt(line, 16), length: 0 };
        translated.length++;
      } else if (line.startsWith('Trace')) {
        // A block's listing comes just before the first line that says it ran.
        if (translated) blocks.set(line, translated);
        translated = undefined;
        if (line.endsWith(' trace_begin')) rows.push((row = []));
        else if (line.endsWith(' trace_end')) row = undefined;
        else row?.push(blocks.get(line) as Block);
      }
    }
  }
  return rows;
}

/** Runs some rows of one group. */
export async function trace(
  cpu: string,
  program: string,
  group: string,
  rows: readonly string[],
): Promise<TracedRow[]> {
  const options = ['-cpu', cpu, '-d', 'in_asm,exec,nochain'];
  const qemu = spawn('qemu-aarch64', [...options, program, '--trace', group, ...rows]);
  const [traces, output, [status, signal]] = await Promise.all([
    readLog(qemu.stderr.setEncoding('latin1')),
    text(qemu.stdout),
    once(qemu, 'close') as Promise<[number | null, string | null]>,
  ]);
  if (status !== 0) throw new Error(`${group} in ${program} ended with ${signal ?? status}`);
  return parseLines<Omit<TracedRow, 'blocks'>>(output).map((row, index) => ({
    ...row,
    blocks: traces[index] ?? [],
  }));
}
