import { computeHere, describeDigests } from '../support/digest-suite.js';

describeDigests('Node', 10_000, computeHere);
