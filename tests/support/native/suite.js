import { beforeAll, expect, test } from 'vitest';
import { build, ctest } from '../cmake.js';
import { describeDigests, proceduresFor } from '../digest-suite.js';
import { startDriver } from './driver.js';

/** Builds a CMake preset and runs its C tests. */
export function describeKernels(preset) {
  beforeAll(() => build(preset, 'all'));

  test(`kernels agree with plain arithmetic, ${preset}`, () => {
    expect(ctest(preset)).toContain('100% tests passed');
  });
}

/** Checks every scheme's digests on a preset's drivers. */
export function describeNativeDigests({ preset, name = preset, emulator = [] }) {
  // An emulator and the sanitizers get the short runs only.
  const maxRuns = emulator.length > 0 || preset === 'sanitize' ? 1 : 100;
  describeDigests(name, maxRuns, async (entry, procedure, ...parameters) => {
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
