import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { benchmarkPath } from '../../bench/native/build.js';
import { parseLines } from '../../bench/native/output.js';
import { CORES, CORTEX_A72 } from '../../bench/neon/model/cores.js';
import { simulate } from '../../bench/neon/model/mca.js';
import { keccakCycles, Program } from '../../bench/neon/model/program.js';
import { PUBLISHED } from '../../bench/neon/published.js';
import { counterpartOf } from '../../harness/results/native.js';
import { build } from '../support/cmake.js';
import { allSchemes, schemes } from '../support/schemes.js';

/** Unlike the benchmark's own build, this waits for other test files. */
function buildInTurn(preset) {
  build(preset, 'benchmark');
  return benchmarkPath(preset);
}

let path, program;
beforeAll(() => {
  path = buildInTurn(CORTEX_A72.preset);
  program = new Program(CORTEX_A72, path);
});

const run = (...options) =>
  parseLines(execFileSync('qemu-aarch64', [path, ...options], { encoding: 'utf8' }));

describe('the native benchmark', () => {
  test('has every parameter set and every list of kernels', () => {
    const lists = readdirSync('bench/kernels/families').map((file) => parse(file).name);
    expect([...program.list([]).keys()].sort()).toEqual(
      [
        ...allSchemes.map(({ scheme }) => scheme.name),
        ...lists.map((list) => `kernels/${list}`),
      ].sort(),
    );
  });

  test('has a row for every published figure', () => {
    const groups = program.list([]);
    expect(
      Object.values(PUBLISHED)
        .flat()
        .filter(({ group, row }) => !groups.get(group)?.includes(row)),
    ).toEqual([]);
  });

  test('runs every row', () => {
    for (const [group, rows] of program.list([])) {
      if (!schemes.some(({ scheme }) => scheme.name === group) && !group.startsWith('kernels/'))
        continue;
      expect(run('--trace', group, ...rows).map(({ row }) => row)).toEqual(rows);
    }
  });

  test('reports time, and no cycles, under emulation', () => {
    const [row, ...others] = run('Kernels/Keccak/one-lane');
    expect(others).toEqual([]);
    expect(row.nanoseconds).toBeGreaterThan(0);
    expect(row).not.toHaveProperty('cycles');
  });
});

describe('the Arm model', () => {
  test('sees the instructions that QEMU steps through', async () => {
    const [estimate] = await program.estimate('kernels/mlkem', ['NTT']);
    const options = ['-singlestep', '-d', 'exec,nochain', path, '--trace', 'kernels/mlkem', 'NTT'];
    const { stderr } = spawnSync('qemu-aarch64', options, {
      maxBuffer: Infinity,
      encoding: 'latin1',
    });
    const steps = stderr.split('\n');
    const first = steps.findLastIndex((line) => line.endsWith(' trace_begin')) + 1;
    expect(estimate.instructions).toBe(
      steps.findIndex((line) => line.endsWith(' trace_end')) - first,
    );
  });

  test.for(CORES)("gives in pieces nearly the whole trace's cycles on the $name", async (core) => {
    const built = buildInTurn(core.preset);
    const [pieces] = await new Program(core, built).estimate('ML-KEM-512', ['encapsulate']);
    const [whole] = await new Program(core, built, true).estimate('ML-KEM-512', ['encapsulate']);
    expect(pieces.instructions).toBe(whole.instructions);
    expect(Math.abs(pieces.cycles / whole.cycles - 1)).toBeLessThan(0.03);
  });

  test("finds Keccak's share by the names of its functions", async () => {
    for (const row of await program.estimate('kernels/keccak', ['one lane', 'all lanes'])) {
      expect(keccakCycles(row) / row.cycles).toBeGreaterThan(0.9);
    }
  });

  test.for([
    ['shl v0.2d, v1.2d, #0x3', 1],
    ['sri v0.2d, v1.2d, #0x3', 2],
    ['eor v0.16b, v1.16b, v1.16b', 0.5],
  ])('prices %s at %s cycles on the A72', async ([instruction, price]) => {
    const independent = Array.from({ length: 400 }, (_, index) =>
      instruction.replace('v0', `v${2 + (index % 16)}`),
    );
    const [cycles] = await simulate(CORTEX_A72, [
      independent.map((text) => `${CORTEX_A72.standIn(text)}\n`).join(''),
    ]);
    expect(cycles / 400).toBeCloseTo(price, 1);
  });

  test.for([
    ['ML-KEM-768', 'decapsulate', 'decapsulate'],
    ['ML-KEM-768', 'decapsulate, key not checked', undefined],
    ['Kyber768', 'decapsulate', undefined],
    ['Kyber768', 'decapsulate, key not checked', 'decapsulate'],
    ['ML-DSA-65', 'sign, held key', 'sign'],
  ])("sets %s, %s, beside the peer's %s", ([group, row, counterpart]) => {
    expect(counterpartOf({ group, row })).toBe(counterpart);
  });
});
