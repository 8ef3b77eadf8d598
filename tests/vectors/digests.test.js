import { describeDigests, proceduresFor } from '../support/digest-suite.js';

describeDigests('Node', 10_000, async (entry, procedure, ...parameters) =>
  (await proceduresFor(entry))[procedure](entry, ...parameters),
);
