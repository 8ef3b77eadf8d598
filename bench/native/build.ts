import { spawnSync } from 'node:child_process';

/** Builds the Neon benchmark, and returns its path. Only a failure prints anything. */
export function buildBenchmark(): string {
  for (const options of [
    ['--preset', 'neon'],
    ['--build', 'build/neon', '--target', 'benchmark'],
  ]) {
    const { status, error, output } = spawnSync('cmake', options, { encoding: 'utf8' });
    if (status !== 0)
      throw error ?? new Error(`cmake ${options.join(' ')} failed:\n${output.join('')}`);
  }
  return 'build/neon/bench/native/benchmark';
}
