import { buildSync } from 'esbuild';

/** Bundles a module that imports the package, for a browser. */
export function bundle(contents, options) {
  const stdin = { contents, resolveDir: process.cwd() };
  return buildSync({ stdin, bundle: true, write: false, format: 'esm', ...options }).outputFiles[0]
    .text;
}
