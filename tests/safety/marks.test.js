import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sources = readdirSync('csrc', { recursive: true }).filter(
  (path) => /\.[ch]$/.test(path) && !/^arith\/(secret|declassify)\./.test(path),
);

test('docs/security.md lists exactly the values that the source makes public', () => {
  const marked = sources.flatMap((path) =>
    [
      ...readFileSync(`csrc/${path}`, 'utf8').matchAll(
        /pqs_declassify\(\s*&?([^,]+),\s*([^;]+)\);/g,
      ),
    ].map(([, value, bytes]) => `${path}: ${value}, ${bytes}`),
  );
  const rows = readFileSync('docs/security.md', 'utf8').matchAll(
    /^\| `(\S+\.[ch])` +\| `(.+?)` +\| `(.+?)` +\| \w.+\|$/gm,
  );
  const listed = [...rows].map(([, path, value, bytes]) => `${path}: ${value}, ${bytes}`);
  expect(marked).not.toHaveLength(0);
  expect(listed.sort()).toEqual(marked.sort());
});
