// Builds the WebAssembly modules into js/wasm/, and their interface into js/generated/. Both are
// committed. Naming families builds only those, which is quicker while working on them but leaves
// the set marked as stale.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import binaryen from 'binaryen';
import { writeInterface } from './c-interface/write.js';
import { buildWasmTargets } from './cmake-wasm.js';
import { hashWasmSources, SOURCE_HASH_FILE } from './wasm-sources.js';

// Emscripten adds these for its own JavaScript, which we do not ship.
const RUNTIME_EXPORTS = [
  '_initialize',
  '__indirect_function_table',
  '_emscripten_stack_restore',
  'emscripten_stack_get_current',
  '__cxa_increment_exception_refcount',
];

function withoutRuntimeExports(bytes: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(bytes);
  module.setFeatures(binaryen.Features.All);
  for (const name of RUNTIME_EXPORTS) module.removeExport(name);
  return module.emitBinary();
}

const families = process.argv.slice(2);
const buildsAll = families.length === 0;

console.log('Building. The first run also sets Emscripten up, which takes a few minutes.');
buildWasmTargets(...(buildsAll ? ['modules'] : families));

const names = buildsAll
  ? readdirSync('build/wasm/modules')
  : families.map((name) => `${name}.wasm`);
for (const name of names) {
  const bytes = withoutRuntimeExports(readFileSync(`build/wasm/modules/${name}`));
  writeFileSync(`js/wasm/${name}`, bytes);
  console.log(`js/wasm/${name}: ${bytes.length} bytes`);
}
await writeInterface();
if (buildsAll) writeFileSync(SOURCE_HASH_FILE, hashWasmSources());
