import { readdirSync } from 'node:fs';

const families = await Promise.all(
  readdirSync(new URL('../families', import.meta.url)).map(
    (file) => import(`../families/${file.replace('.js', '')}.js`),
  ),
);

/** Every entry of tests/families/, with its `scheme` from the built package. */
export const allSchemes = await Promise.all(
  families
    .flatMap((family) => family.default)
    .map(async (entry) => {
      const exports = await import(/* @vite-ignore */ `../../dist/esm/${entry.subpath}.js`);
      return { ...entry, scheme: exports[entry.exportName] };
    }),
);

/** Those that every generic test runs. */
export const schemes = allSchemes.filter(({ slow }) => !slow || process.env.PQ_SIMD_LONG);

export const kems = schemes.filter(({ kind }) => kind === 'kem');
export const signatures = schemes.filter(({ kind }) => kind === 'signature');
export const signaturesWithMu = signatures.filter(({ id }) => /^(mldsa|dilithium)/.test(id));
