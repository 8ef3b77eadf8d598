import { mlDsaFamily } from './families/mldsa.js';

export * from './signature/public.js';

/** ML-DSA-44 (FIPS 204), security category 2. */
export const mlDsa44 = /* @__PURE__ */ mlDsaFamily('ML-DSA-44', 1312, 2560, 2420);
/** ML-DSA-65 (FIPS 204), security category 3. */
export const mlDsa65 = /* @__PURE__ */ mlDsaFamily('ML-DSA-65', 1952, 4032, 3309);
/** ML-DSA-87 (FIPS 204), security category 5. */
export const mlDsa87 = /* @__PURE__ */ mlDsaFamily('ML-DSA-87', 2592, 4896, 4627);
