import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sources = readdirSync('csrc', { recursive: true }).filter(
  (path) => /\.[ch]$/.test(path) && !path.startsWith('arith/secret.'),
);

test('docs/security.md lists exactly the values that the source makes public', () => {
  const marked = sources.flatMap((path) =>
    [...readFileSync(`csrc/${path}`, 'utf8').matchAll(/pqs_declassify\(\s*&?([^,]+),/g)].map(
      ([, value]) => `${path}: ${value}`,
    ),
  );
  const rows = readFileSync('docs/security.md', 'utf8').matchAll(
    /^\| `(\S+\.[ch])` +\| `(.+?)` +\| \w.+\|$/gm,
  );
  const listed = [...rows].map(([, path, value]) => `${path}: ${value}`);
  expect(marked).not.toHaveLength(0);
  expect(listed.sort()).toEqual(marked.sort());
});
