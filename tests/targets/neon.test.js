import { describeKernels, describeNativeDigests } from '../support/native/suite.js';

describeKernels('neon');
describeNativeDigests('neon', ['qemu-aarch64']);
