import * as falcon from 'pq-simd/noble';
import { expect, test } from 'vitest';
import { fromHex } from '../support/bytes.js';
import { formatRecord, nistGenerator } from '../support/digests/nist.js';
import { describeVectors, readRecords } from '../support/vectors.js';

// A wrong sampler still gives signatures that verify, so only these bytes show that it is right.
describeVectors("Falcon's known answers", () => {
  test.for([
    ['falcon512', 'falcon512.rsp.gz', 100],
    ['falcon1024', 'falcon1024.rsp.gz', 100],
    ['falcon512padded', 'falcon-padded-512.rsp', 1],
    ['falcon1024padded', 'falcon-padded-1024.rsp', 1],
  ])('%s', ([name, file, count]) => {
    const { keygen, seal, open } = falcon[name].attached;
    const records = readRecords(`falcon/${file}`);
    expect(records).toHaveLength(count);
    for (const record of records) {
      const [random, msg] = [nistGenerator(fromHex(record.seed)), fromHex(record.msg)];
      const { publicKey: pk, secretKey: sk } = keygen(random(48));
      const sm = seal(msg, sk, { random });
      expect(record).toMatchObject(formatRecord({ pk, sk, sm }));
      expect(open(sm, pk)).toEqual(msg);
    }
  });
});
