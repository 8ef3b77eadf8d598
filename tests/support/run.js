import { spawnSync } from 'node:child_process';

/** Runs a command and returns its standard output. A failure shows both of its outputs. */
export function run([program, ...parameters], options) {
  const result = spawnSync(program, parameters, {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    ...options,
  });
  if (result.error) throw result.error;
  if (result.status !== 0) {
    throw new Error(`${program} ${parameters.join(' ')} failed:\n${result.stdout}${result.stderr}`);
  }
  return result.stdout;
}
