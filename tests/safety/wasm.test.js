import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { build } from './build.js';
import { describeSecrecy } from './suite.js';
import { worstStackBytes } from './wasm/stack.js';
import { loadModule } from './wasm/target.js';
import { disassemble, findAll } from './wasm/text.js';

const PLANTED = 'build/wasm/tests/safety/planted.wasm';
const SHIPPED = readdirSync('js/wasm')
  .filter((name) => name.endsWith('.wasm'))
  .map((name) => `js/wasm/${name}`);

const instantiate = (path) =>
  new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path))).exports;

// The modules are built only for their symbol maps.
beforeAll(() => build('wasm', 'planted', 'modules'));

describe('secrets', () => {
  const loaded = new Map();
  describeSecrecy(
    (id) => {
      const path = [...SHIPPED, PLANTED].find((module) => `pqs_${id}` in instantiate(module));
      if (!loaded.has(path)) loaded.set(path, loadModule(path));
      return loaded.get(path)(id);
    },
    { select: /secret select/ },
  );
});

describe('stack', () => {
  test.for(SHIPPED)('the stack of %s holds its deepest call', async (path, { annotate }) => {
    const worst = worstStackBytes(disassemble(readFileSync(path)));
    const size = instantiate(path).__stack_high.value;
    await annotate(`at most ${worst} of ${size} bytes`);
    expect(worst).toBeGreaterThan(0);
    expect(worst).toBeLessThanOrEqual(size);
  });

  test.for(SHIPPED)('the stack of %s lies below all data', (path) => {
    const starts = findAll(disassemble(readFileSync(path)), 'data').map(([, , [, start]]) =>
      Number(start),
    );
    expect(Math.min(...starts)).toBeGreaterThanOrEqual(instantiate(path).__stack_high.value);
  });

  test('finds the planted overflow, which traps without touching data', () => {
    const exports = instantiate(PLANTED);
    const [stackEnd, heap] = [exports.__stack_high.value, exports.__heap_base.value];
    expect(worstStackBytes(disassemble(readFileSync(PLANTED)))).toBeGreaterThan(stackEnd);

    const memory = new Uint8Array(exports.memory.buffer).fill(1, heap);
    const before = memory.slice(stackEnd);
    // The shared secret goes to address zero, in the stack.
    expect(() =>
      exports.pqs_kem_decapsulate(exports.pqs_planted_deep_stack.value, 0, heap, heap, 0, heap),
    ).toThrow(/out of bounds/);
    expect(memory.slice(stackEnd)).toEqual(before);
  });
});
