import { spawnSync } from 'node:child_process';

function withEmscripten(...command: string[]): void {
  const { status, error, output } = spawnSync('scripts/emscripten.sh', command, {
    encoding: 'utf8',
  });
  if (status !== 0) throw error ?? new Error(`${command.join(' ')} failed:\n${output.join('')}`);
}

/** Builds CMake targets in build/wasm/ with the pinned Emscripten. Only a failure prints anything. */
export function buildWasmTargets(...targets: string[]): void {
  withEmscripten('emcmake', 'cmake', '--preset', 'wasm');
  withEmscripten('cmake', '--build', 'build/wasm', '--target', ...targets);
}
