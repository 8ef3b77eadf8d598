import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Core } from './cores.js';

const OPTIONS = [
  '-mtriple=aarch64',
  '-iterations=1',
  // The callee's instructions are in the stream.
  '-call-latency=1',
  '-all-views=false',
  '-summary-view',
];

/** The cycles that each stream of instructions takes, from an empty pipeline to an empty one. */
export async function simulate(core: Core, streams: readonly string[]): Promise<number[]> {
  if (streams.length === 0) return [];
  const running = promisify(execFile)('llvm-mca-22', [...OPTIONS, ...core.mcaOptions], {
    maxBuffer: Infinity,
  });
  for (const stream of streams) {
    running.child.stdin?.write(`# LLVM-MCA-BEGIN\n${stream}# LLVM-MCA-END\n`);
  }
  running.child.stdin?.end();
  const { stdout } = await running;
  const cycles = [...stdout.matchAll(/^Total Cycles: +(\d+)/gm)].map((match) => Number(match[1]));
  if (cycles.length !== streams.length) throw new Error('llvm-mca skipped some instructions.');
  return cycles;
}
