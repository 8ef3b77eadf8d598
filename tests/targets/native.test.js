import { describeKernels, describeNativeDigests } from '../support/native/suite.js';
import { PROCESSORS } from '../support/processors.js';

// The C tests call inner functions, so they see only the best level of their build.
for (const preset of ['native', 'host', ...(process.arch === 'x64' ? ['sse4'] : [])])
  describeKernels(preset);

// This machine may have instructions that QEMU lacks, such as AVX-512 and those for SHA-256.
const emulated = PROCESSORS.filter(({ preset }) => preset === 'native');
for (const target of [...emulated, { preset: 'native' }, { preset: 'host' }])
  describeNativeDigests(target);
