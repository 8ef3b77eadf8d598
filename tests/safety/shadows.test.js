// The taint check is only as sound as its rules. This tries them on every operator that we ship.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '../support/bytes.js';
import { WITH_SECRETS } from './programs.js';
import { instrument } from './wasm/instrument.js';
import { resultTypeOf } from './wasm/shadows.js';
import { assemble, disassemble, findAll, immediatesOf, operandsOf } from './wasm/text.js';

const TRIALS = 300;
const RESULT = 48;
const TYPED = /^[ifv]\d/;
// Secrets may not reach an integer division at all.
const NOT_ARITHMETIC = /\.(const|load|store|div_|rem_)/;

/** For each operator, a statement that applies it to operands at 0, 16 and 32. */
function statementsFor(paths) {
  const statements = new Map();
  for (const func of paths.flatMap((path) => findAll(disassemble(readFileSync(path)), 'func'))) {
    const locals = new Map(
      [...findAll(func, 'param'), ...findAll(func, 'local')].map((node) => node.slice(1)),
    );
    const typeOf = ([operator, name]) =>
      TYPED.test(operator)
        ? resultTypeOf(operator)
        : locals.get(operator.startsWith('local.') && name);
    const visit = (node) => {
      const [operator] = node;
      const types = operandsOf(node).map(typeOf);
      operandsOf(node).forEach(visit);
      if (!TYPED.test(operator) || NOT_ARITHMETIC.test(operator) || types.includes(undefined))
        return;
      const loads = types.map((type, index) => `(${type}.load (i32.const ${16 * index}))`);
      const applied = `(${[operator, ...immediatesOf(node), ...loads].join(' ')})`;
      statements.set(operator, `(${typeOf(node)}.store (i32.const ${RESULT}) ${applied})`);
    };
    visit(func);
  }
  return statements;
}

test('changing secret bits never changes a bit that the rules call public', () => {
  const statements = statementsFor(WITH_SECRETS);
  expect(statements.size).toBeGreaterThan(50);
  const functions = [...statements].map(
    ([operator, body]) => `(func (export "${operator}") ${body})`,
  );
  const module = assemble(`(module (memory (export "memory") 1)
    (func (export "pqs_declassified") (param i32 i32)) ${functions.join('\n')})`);
  const { exports } = new WebAssembly.Instance(
    new WebAssembly.Module(instrument(disassemble(module))),
    {
      taint: { leak() {} },
    },
  );
  const memory = new Uint8Array(exports.memory.buffer);
  const shadow = memory.subarray(memory.length / 2);
  const random = seededRandom('shadows');
  // Mostly zeros, so that lanes are often equal, small or public.
  const sparse = (oneIn) => random(RESULT).map((byte) => (random(1)[0] % oneIn ? 0 : byte));

  const unsound = [...statements.keys()].filter((operator) => {
    const run = (operands, secrets) => {
      memory.fill(0, 0, RESULT + 16).set(operands);
      shadow.fill(0, 0, RESULT + 16).set(secrets);
      exports[operator]();
      return memory.slice(RESULT, RESULT + 16).map((byte, index) => byte & ~shadow[RESULT + index]);
    };
    return Array.from({ length: TRIALS }).some((_, trial) => {
      const [operands, secrets] = [sparse(trial % 2 ? 1 : 8), sparse(16)];
      const changed = operands.map((byte, index) => byte ^ secrets[index]);
      return Buffer.compare(run(operands, secrets), run(changed, secrets)) !== 0;
    });
  });
  expect(unsound).toEqual([]);
});
