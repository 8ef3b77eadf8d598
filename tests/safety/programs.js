import { readdirSync } from 'node:fs';

export const SHIPPED = readdirSync('js/wasm')
  .filter((name) => name.endsWith('.wasm'))
  .map((name) => `js/wasm/${name}`);

/** The programs that CMakeLists.txt makes from a folder here, in the sanitize preset. */
export const programsIn = (folder) =>
  readdirSync(`tests/safety/${folder}`)
    .filter((file) => file.endsWith('.c'))
    .map((file) => file.replace('.c', ''))
    .map((name) => ({ name, path: `build/sanitize/tests/safety/${folder}_${name}` }));
