import { mlDsaFamily } from './families/mldsa.js';

export * from './signature/public.js';

/** Dilithium2, round 3.1. It does not interoperate with ML-DSA. */
export const dilithium2 = /* @__PURE__ */ mlDsaFamily('Dilithium2', 1312, 2528, 2420);
/** Dilithium3, round 3.1. It does not interoperate with ML-DSA. */
export const dilithium3 = /* @__PURE__ */ mlDsaFamily('Dilithium3', 1952, 4000, 3293);
/** Dilithium5, round 3.1. It does not interoperate with ML-DSA. */
export const dilithium5 = /* @__PURE__ */ mlDsaFamily('Dilithium5', 2592, 4864, 4595);
