import { mkdirSync } from 'node:fs';
import { run } from './run.js';

const toolsOf = (preset) => (preset === 'wasm' ? ['scripts/emscripten.sh'] : []);

/** Test files run side by side, so a command that builds in a preset's folder waits for its turn. */
export function runInTurn(preset, command) {
  mkdirSync('build', { recursive: true });
  return run(['flock', `build/${preset}.lock`, ...command]);
}

/** Builds targets of a CMake preset. */
export function build(preset, ...targets) {
  const cmake = [...toolsOf(preset), ...(preset === 'wasm' ? ['emcmake'] : []), 'cmake'];
  runInTurn(preset, [...cmake, '--preset', preset]);
  runInTurn(preset, [
    ...toolsOf(preset),
    'cmake',
    '--build',
    `build/${preset}`,
    '--target',
    ...targets,
  ]);
}

export const ctest = (preset) =>
  run([...toolsOf(preset), 'ctest', '--test-dir', `build/${preset}`, '--output-on-failure']);
