import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildBenchmark } from '../../bench/native/build.js';
import { parseLines } from '../../bench/native/output.js';
import { keccakCycles, Program } from '../../bench/neon/model/program.js';
import { PUBLISHED } from '../../bench/neon/published.js';
import { withLimit } from '../../bench/neon/targets.js';
import { schemes } from '../support/schemes.js';

let path, program;
beforeAll(() => {
  path = buildBenchmark();
  program = new Program(path);
});

const run = (...options) =>
  parseLines(execFileSync('qemu-aarch64', [path, ...options], { encoding: 'utf8' }));

describe('the native benchmark', () => {
  test('has every parameter set and every list of kernels', () => {
    const lists = readdirSync('bench/kernels/families').map((file) => parse(file).name);
    expect([...program.list([]).keys()].sort()).toEqual(
      [
        ...schemes.map(({ scheme }) => scheme.name),
        ...lists.map((list) => `kernels/${list}`),
      ].sort(),
    );
  });

  test('has a row for every published figure', () => {
    const groups = program.list([]);
    expect(PUBLISHED.filter(({ group, row }) => !groups.get(group)?.includes(row))).toEqual([]);
  });

  test('runs every row', () => {
    for (const [group, rows] of program.list([])) {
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

describe('the Cortex-A72 model', () => {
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

  test('gives in pieces nearly what llvm-mca gives for the whole trace', async () => {
    const [pieces] = await program.estimate('ML-KEM-512', ['encapsulate']);
    const [whole] = await new Program(path, true).estimate('ML-KEM-512', ['encapsulate']);
    expect(pieces.instructions).toBe(whole.instructions);
    expect(Math.abs(pieces.cycles / whole.cycles - 1)).toBeLessThan(0.03);
  });

  test("finds Keccak's share by the names of its functions", async () => {
    for (const row of await program.estimate('kernels/keccak', ['one lane', 'two lanes'])) {
      expect(keccakCycles(row) / row.cycles).toBeGreaterThan(0.9);
    }
  });

  test.for([
    ['Kyber768', 'keygen', 99_201],
    ['sntrup761', 'keygen', 3_166_701],
    ['ntruhrss701', 'encapsulate', 65_587],
    ['kernels/mlkem', 'NTT', 1320],
    ['ML-DSA-65', 'verify', 1100],
    ['ML-DSA-65', 'verify, held key', 500],
    ['ML-DSA-65', 'sign, held key', undefined],
    ['Kyber768', 'encapsulate, held key', undefined],
  ])('sets the limit of %s, %s, at %s', ([group, row, limit]) => {
    const peers = ['sign', 'verify'].map((name) => ({
      group: 'ML-DSA-65',
      row: name,
      value: 1000,
    }));
    expect(withLimit({ group, row }, peers).limit).toBe(limit);
  });
});
