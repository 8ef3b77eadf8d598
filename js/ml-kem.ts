import { mlKemFamily } from './families/mlkem.js';

export * from './kem/public.js';

/** ML-KEM-512 (FIPS 203), security category 1. */
export const mlKem512 = /* @__PURE__ */ mlKemFamily('ML-KEM-', 512);
/** ML-KEM-768 (FIPS 203), security category 3. NIST recommends it as the default. */
export const mlKem768 = /* @__PURE__ */ mlKemFamily('ML-KEM-', 768);
/** ML-KEM-1024 (FIPS 203), security category 5. */
export const mlKem1024 = /* @__PURE__ */ mlKemFamily('ML-KEM-', 1024);
