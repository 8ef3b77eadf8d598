import { beforeAll, expect, test } from 'vitest';
import { describeDigests, proceduresFor } from '../digest-suite.js';
import { run } from '../run.js';
import { startDriver } from './driver.js';

/** Builds a CMake preset and runs its C tests. */
export function describeKernels(preset) {
  const wrapper = preset === 'wasm' ? ['scripts/emscripten.sh'] : [];
  beforeAll(() => {
    run([...wrapper, ...(preset === 'wasm' ? ['emcmake'] : []), 'cmake', '--preset', preset]);
    run([...wrapper, 'cmake', '--build', `build/${preset}`]);
  });

  test(`kernels agree with plain arithmetic, ${preset}`, () => {
    const output = run([
      ...wrapper,
      'ctest',
      '--test-dir',
      `build/${preset}`,
      '--output-on-failure',
    ]);
    expect(output).toContain('100% tests passed');
  });
}

/** Checks every scheme's digests on a preset's drivers. */
export function describeNativeDigests(preset, emulator = []) {
  describeDigests(preset, 100, async (entry, procedure, ...parameters) => {
    const { nativeScheme } = await import(`../native/${entry.kind}.js`);
    const procedures = await proceduresFor(entry);
    const driver = startDriver([...emulator, `build/${preset}/tests/native/${entry.kind}_driver`]);
    try {
      const scheme = nativeScheme(driver, entry.scheme.name);
      return procedures[procedure]({ ...entry, scheme }, ...parameters);
    } finally {
      driver.stop();
    }
  });
}
