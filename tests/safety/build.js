import { readdirSync } from 'node:fs';
import { run } from '../support/run.js';

export const SHIPPED = readdirSync('js/wasm')
  .filter((name) => name.endsWith('.wasm'))
  .map((name) => `js/wasm/${name}`);

/** Builds targets of a CMake preset. */
export function build(preset, ...targets) {
  const wrapper = preset === 'wasm' ? ['scripts/emscripten.sh'] : [];
  run([...wrapper, ...(preset === 'wasm' ? ['emcmake'] : []), 'cmake', '--preset', preset]);
  run([...wrapper, 'cmake', '--build', `build/${preset}`, '--target', ...targets]);
}

/** The programs that CMakeLists.txt makes from a folder here, in the sanitize preset. */
export const programsIn = (folder) =>
  readdirSync(`tests/safety/${folder}`)
    .filter((file) => file.endsWith('.c'))
    .map((file) => file.replace('.c', ''))
    .map((name) => ({ name, path: `build/sanitize/tests/safety/${folder}_${name}` }));
