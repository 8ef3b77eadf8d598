import { runQuietly } from '../../scripts/run-quietly.js';

/** Builds the Neon benchmark, and returns its path. Only a failure prints anything. */
export function buildBenchmark(): string {
  runQuietly('cmake', '--preset', 'neon');
  runQuietly('cmake', '--build', 'build/neon', '--target', 'benchmark');
  return 'build/neon/bench/native/benchmark';
}
