import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { run } from '../support/run.js';
import { describeVectors, readJson } from '../support/vectors.js';

// This is 100 million lines. kernels/mldsa_rounding.c covers the same inputs in every run.
describeVectors('ML-DSA rounding, neon', () => {
  test.runIf(process.env.PQ_SIMD_LONG)("every residue gives CCTV's digest", async () => {
    // Not build/neon, which another test file may be building.
    run(['cmake', '--preset', 'neon', '-B', 'build/field']);
    run(['cmake', '--build', 'build/field', '--target', 'mldsa_field_driver']);
    const hash = createHash('shake128', { outputLength: 32 });
    const { stdout } = spawn('qemu-aarch64', ['build/field/tests/native/mldsa_field_driver']);
    for await (const chunk of stdout) hash.update(chunk);
    expect(hash.digest('hex')).toBe(readJson('cctv/accumulated.json')['ML-DSA-field-operations']);
  });
});
