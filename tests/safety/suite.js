import { expect, test } from 'vitest';
import { schemes } from '../support/schemes.js';

/** The faults of planted.c that both targets must find. */
const PLANTED = {
  branch: /secret branch/,
  index: /secret address/,
  unwiped: /secret left in memory/,
  overrun: /write past a buffer/,
};

export async function findingsOn(target, entry) {
  const { exercise } = await import(`./calls/${entry.kind}.js`);
  exercise(target, entry);
  return [...target.findings];
}

/** Runs every call of every scheme, and of the planted faults, on what `targetFor(id)` gives. */
export function describeSecrecy(targetFor, morePlanted) {
  const findingsOf = (entry) => findingsOn(targetFor(entry.id), entry);
  const planted = (fault) => findingsOf({ kind: 'kem', id: `planted_${fault}` });

  test.for(schemes)('$exportName leaks no secret, and leaves none behind', async (entry) => {
    expect(await findingsOf(entry)).toEqual([]);
  });

  test('seal leaks no secret, and leaves none behind', async () => {
    expect(await findingsOf({ kind: 'seal', id: 'seal_begin' })).toEqual([]);
  });

  test('a marked value may decide a branch and an address', async () => {
    expect(await planted('marked')).toEqual([]);
  });

  test.for(Object.entries({ ...PLANTED, ...morePlanted }))(
    'finds the planted fault: %s',
    async ([fault, finding]) => {
      expect(await planted(fault)).toContainEqual(expect.stringMatching(finding));
    },
  );
}
