import { mlKemFamily } from './families/mlkem.js';

export * from './kem/public.js';

/** Round-3 Kyber512. It does not interoperate with ML-KEM. */
export const kyber512 = /* @__PURE__ */ mlKemFamily('Kyber', 512);
/** Round-3 Kyber768. It does not interoperate with ML-KEM. */
export const kyber768 = /* @__PURE__ */ mlKemFamily('Kyber', 768);
/** Round-3 Kyber1024. It does not interoperate with ML-KEM. */
export const kyber1024 = /* @__PURE__ */ mlKemFamily('Kyber', 1024);
