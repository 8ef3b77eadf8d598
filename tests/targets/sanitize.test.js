import { describeKernels, describeNativeDigests } from '../support/native/suite.js';

describeKernels('sanitize');
describeNativeDigests({ preset: 'sanitize' });
