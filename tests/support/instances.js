import { expect, vi } from 'vitest';

/**
 * Records each WebAssembly instance made from now on, with a copy of its fresh memory. Setting an
 * instance's `trapAfter` makes that export trap once it has done its work.
 */
export function watchInstances() {
  const instances = [];
  const { Instance } = WebAssembly;
  vi.spyOn(WebAssembly, 'Instance').mockImplementation(function (module) {
    const { exports } = new Instance(module);
    const memory = Buffer.from(exports.memory.buffer);
    const instance = {
      memory,
      fresh: Buffer.from(memory),
      now: () => Buffer.from(exports.memory.buffer),
    };
    instances.push(instance);
    const watch =
      (name, run) =>
      (...parameters) => {
        const result = run(...parameters);
        if (instance.trapAfter === name) throw new WebAssembly.RuntimeError('planted trap');
        return result;
      };
    const entries = Object.entries(exports).map(([name, value]) => [
      name,
      typeof value === 'function' ? watch(name, value) : value,
    ]);
    return { exports: Object.fromEntries(entries) };
  });
  return instances;
}

/** Runs an operation. Memory that is as it was when new holds no secret. An instance for one long message grows. */
export function expectNoTrace(instances, operation) {
  const result = operation();
  expect(instances).not.toHaveLength(0);
  for (const { now, fresh } of instances)
    expect(now().equals(Buffer.concat([fresh], now().length))).toBe(true);
  return result;
}
