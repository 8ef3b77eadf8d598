import { describeKernels, describeNativeDigests } from '../support/native/suite.js';
import { PROCESSORS } from '../support/processors.js';

// The C tests call inner functions, so they see only the best level of their build.
const presets = ['arm', 'neon', 'native', 'host', ...(process.arch === 'x64' ? ['sse4'] : [])];
for (const preset of presets) describeKernels(preset);

// This machine may have instructions that QEMU lacks, such as AVX-512 and those for SHA-256.
for (const target of [...PROCESSORS, { preset: 'native' }, { preset: 'host' }])
  describeNativeDigests(target);
