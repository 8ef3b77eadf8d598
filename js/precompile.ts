import { importedModules } from './runtime/module.js';

/**
 * Compiles, in the background, the WebAssembly of every scheme that has been imported so far.
 * Optional: without it, a scheme compiles on first use. It rejects as that use would throw.
 */
export async function precompile(): Promise<void> {
  await Promise.all(importedModules.map((module) => module.precompile()));
}
