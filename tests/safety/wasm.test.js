import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { picksByProcessor, withArm64Path } from '../support/arm64-path.js';
import { build } from '../support/cmake.js';
import { schemes } from '../support/schemes.js';
import { SHIPPED } from './programs.js';
import { buffersFor } from './calls/buffers.js';
import { describeSecrecy, findingsOn } from './suite.js';
import { worstStackBytes } from './wasm/stack.js';
import { loadModule } from './wasm/target.js';
import { disassemble, findAll } from './wasm/text.js';

const PLANTED = 'build/wasm/tests/safety/planted.wasm';

const instantiate = (path) =>
  new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path))).exports;

// The modules are built only for their symbol maps.
beforeAll(() => build('wasm', 'planted', 'modules'));

describe('secrets', () => {
  const loaded = new Map();
  function targetFor(id) {
    const path = [...SHIPPED, PLANTED].find((module) => `pqs_${id}` in instantiate(module));
    if (!loaded.has(path)) loaded.set(path, loadModule(path));
    return loaded.get(path)(id);
  }

  describeSecrecy(targetFor, { select: /secret select/ });

  test.for(SHIPPED.filter((path) => picksByProcessor(readFileSync(path))))(
    "arm64's Keccak in %s leaks no secret",
    async (path) => {
      const entry = schemes.find(({ id }) => `pqs_${id}` in instantiate(path));
      const target = loadModule(path, withArm64Path(readFileSync(path)))(entry.id);
      expect(await findingsOn(target, entry)).toEqual([]);
    },
  );

  test.for(['sha3_256', 'shake256'])("X-Wing's %s leaks no secret", (hash) => {
    const target = targetFor('mlkem768');
    const { output, random, expectSecret } = buffersFor(target, { id: hash });
    const digest = output(32);
    target.call(`pqs_hybrid_${hash}`, digest, 32, random(134), 134);
    expectSecret(digest);
    expect([...target.findings]).toEqual([]);
  });

  // A function of a new kind needs calls of its own. Those that compute mu take no secret.
  test.for(SHIPPED)('%s exports no function that these checks do not know', (path) => {
    const unknown = Object.entries(instantiate(path))
      .filter(([, value]) => typeof value === 'function')
      .map(([name]) => name)
      .filter((name) => /^pqs_(?!kem_|signature_|hybrid_|mu_|declassified)/.test(name));
    expect(unknown).toEqual([]);
  });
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
