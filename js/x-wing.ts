import { createXWing } from './x-wing/scheme.js';

export * from './kem/public.js';
export type * from './x-wing/types.js';

/**
 * X-Wing: ML-KEM-768 with X25519, secure as long as either is. It takes X25519 from WebCrypto, so
 * its operations return promises.
 */
export const xWing = /* @__PURE__ */ createXWing();
