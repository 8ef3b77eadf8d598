import { runQuietly } from '../../scripts/run-quietly.js';

export const benchmarkPath = (preset: string): string => `build/${preset}/bench/native/benchmark`;

/** Builds the benchmark of a native CMake preset, and returns its path. Only a failure prints. */
export function buildBenchmark(preset: string): string {
  runQuietly('cmake', '--preset', preset);
  runQuietly('cmake', '--build', `build/${preset}`, '--target', 'benchmark');
  return benchmarkPath(preset);
}
