import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { picksByProcessor, withArm64Path } from '../support/arm64-path.js';
import { build } from '../support/cmake.js';
import { schemes } from '../support/schemes.js';
import { SHIPPED, WITH_SECRETS } from './programs.js';
import { buffersFor } from './calls/buffers.js';
import { describeSecrecy, findingsOn } from './suite.js';
import { worstStackBytes } from './wasm/stack.js';
import { loadModule } from './wasm/target.js';
import { disassemble, findAll } from './wasm/text.js';

const PLANTED = 'build/wasm/tests/safety/planted.wasm';

/** The exports that are given no secret: the marks' hook, and those for public keys and messages. */
const NO_SECRETS = [
  'pqs_declassified',
  'pqs_mu_begin',
  'pqs_mu_update',
  'pqs_mu_finish',
  'pqs_signature_check_public_key',
  'pqs_salted_begin',
  'pqs_salted_update',
];

const instantiate = (path) =>
  new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path))).exports;

// The modules are built only for their symbol maps.
beforeAll(() => build('wasm', 'planted', 'modules'));

describe('secrets', () => {
  const loaded = new Map();
  const targets = [];
  function targetIn(path, id) {
    if (!loaded.has(path)) loaded.set(path, loadModule(path));
    const target = loaded.get(path)(id);
    targets.push({ path, target });
    return target;
  }
  const targetFor = (id) =>
    targetIn(
      [...WITH_SECRETS, PLANTED].find((path) => `pqs_${id}` in instantiate(path)),
      id,
    );

  describeSecrecy(targetFor, {
    select: /secret select/,
    division: /secret division/,
    subnormal: /secret subnormal/,
  });

  test.for(WITH_SECRETS.filter((path) => picksByProcessor(readFileSync(path))))(
    "arm64's Keccak in %s leaks no secret",
    async (path) => {
      const entry = schemes.find(({ id }) => `pqs_${id}` in instantiate(path));
      const target = loadModule(path, withArm64Path(readFileSync(path)))(entry.id);
      expect(await findingsOn(target, entry)).toEqual([]);
    },
  );

  const functionsOf = (path) =>
    Object.entries(instantiate(path))
      .filter(([, value]) => typeof value === 'function')
      .map(([name]) => name);

  test.for(WITH_SECRETS)('the hashes that %s exports leak no secret', (path) => {
    for (const name of functionsOf(path).filter((name) => name.startsWith('pqs_hash_'))) {
      const target = targetIn(path, name.slice('pqs_'.length));
      const { output, random, expectSecret } = buffersFor(target, { id: name });
      const digest = output(32);
      target.call(name, digest, 32, random(334), 334);
      expectSecret(digest);
      expect([...target.findings]).toEqual([]);
    }
  });

  // docs/security.md says what rests on these. Signing with an expanded key has none.
  test('only making, checking and expanding a Falcon key divide secret doubles', () => {
    const functions = new Set(targets.flatMap(({ target }) => [...target.floatDivisions]));
    expect([...functions].sort()).toEqual([
      'pqs_falcon_build_tree',
      'pqs_falcon_is_too_long',
      'pqs_falcon_keygen',
    ]);
  });

  // Last, since it counts what the tests above have called.
  test.for(WITH_SECRETS)('every function that %s exports has been checked', (path) => {
    const called = targets.flatMap((each) => (each.path === path ? [...each.target.called] : []));
    const unchecked = functionsOf(path).filter(
      (name) => ![...called, ...NO_SECRETS].includes(name),
    );
    expect(unchecked).toEqual([]);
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
