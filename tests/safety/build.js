import { run } from '../support/run.js';

/** Builds targets of a CMake preset. */
export function build(preset, ...targets) {
  const wrapper = preset === 'wasm' ? ['scripts/emscripten.sh'] : [];
  run([...wrapper, ...(preset === 'wasm' ? ['emcmake'] : []), 'cmake', '--preset', preset]);
  run([...wrapper, 'cmake', '--build', `build/${preset}`, '--target', ...targets]);
}
