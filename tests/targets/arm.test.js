import { describeKernels, describeNativeDigests } from '../support/native/suite.js';
import { PROCESSORS } from '../support/processors.js';

// The C tests call inner functions, so they see only the best level of their build.
for (const preset of ['arm', 'neon']) describeKernels(preset);

for (const target of PROCESSORS.filter(({ preset }) => preset === 'arm'))
  describeNativeDigests(target);
