import { readdirSync, readFileSync } from 'node:fs';
import * as root from 'pq-simd';
import { expect, test } from 'vitest';
import { hashWasmSources, SOURCE_HASH_FILE } from '../../scripts/wasm-sources.js';
import { allSchemes } from '../support/schemes.js';

test('the committed modules were built from these sources', () => {
  expect(readFileSync(SOURCE_HASH_FILE, 'utf8'), 'run npm run build:wasm').toBe(hashWasmSources());
});

test.for(readdirSync('js/wasm').filter((name) => name.endsWith('.wasm')))(
  '%s imports nothing',
  (name) => {
    const module = new WebAssembly.Module(readFileSync(`js/wasm/${name}`));
    expect(WebAssembly.Module.imports(module)).toEqual([]);
  },
);

test.for(allSchemes)('the root exports $exportName, unless it is for research', (entry) => {
  expect(root[entry.exportName]).toBe(entry.forResearch ? undefined : entry.scheme);
});
