import { describeKernels } from '../support/native/suite.js';

describeKernels('wasm');
