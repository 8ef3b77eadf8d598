import { spawnSync } from 'node:child_process';

/** Prints nothing. If the command fails, the error holds its output. */
export function runQuietly(command: string, ...options: string[]): void {
  const { status, error, output } = spawnSync(command, options, { encoding: 'utf8' });
  if (status === 0) return;
  throw error ?? new Error(`${command} ${options.join(' ')} failed:\n${output.join('')}`);
}
