import * as sets from './generated/falcon.js';
import { falconScheme } from './signature/falcon-scheme.js';

export * from './signature/public.js';

/** Falcon-512 (round 3), security category 1. Signatures have about 655 bytes. */
export const falcon512 = /* @__PURE__ */ falconScheme(sets.falcon512);
/** Falcon-512 (round 3), security category 1. Signatures have 666 bytes. */
export const falcon512Padded = /* @__PURE__ */ falconScheme(sets.falcon512padded);
/** Falcon-1024 (round 3), security category 5. Signatures have about 1271 bytes. */
export const falcon1024 = /* @__PURE__ */ falconScheme(sets.falcon1024);
/** Falcon-1024 (round 3), security category 5. Signatures have 1280 bytes. */
export const falcon1024Padded = /* @__PURE__ */ falconScheme(sets.falcon1024padded);
