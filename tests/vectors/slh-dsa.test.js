import { expect, test } from 'vitest';
import { fromHex } from '../support/bytes.js';
import { allSchemes } from '../support/schemes.js';
import { describeVectors, readAcvp } from '../support/vectors.js';

describeVectors('ACVP, SLH-DSA', () => {
  test('key generation', () => {
    const cases = readAcvp('SLH-DSA-keyGen-FIPS205');
    expect(cases).toHaveLength(60);
    for (const { parameterSet, skSeed, skPrf, pkSeed, pk, sk } of cases) {
      const { scheme } = allSchemes.find(({ vectors }) => vectors === parameterSet);
      const { publicKey, privateKey } = scheme.keyPairFromSeed(fromHex(skSeed + skPrf + pkSeed));
      expect([publicKey.toBytes(), privateKey.toBytes()]).toEqual([pk, sk].map(fromHex));
    }
  });
});
