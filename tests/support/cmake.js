import { run } from './run.js';

const toolsOf = (preset) => (preset === 'wasm' ? ['scripts/emscripten.sh'] : []);

/** Builds targets of a CMake preset. */
export function build(preset, ...targets) {
  run([...toolsOf(preset), ...(preset === 'wasm' ? ['emcmake'] : []), 'cmake', '--preset', preset]);
  run([...toolsOf(preset), 'cmake', '--build', `build/${preset}`, '--target', ...targets]);
}

export const ctest = (preset) =>
  run([...toolsOf(preset), 'ctest', '--test-dir', `build/${preset}`, '--output-on-failure']);
