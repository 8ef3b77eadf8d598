import { saberFamily } from './families/saber.js';

export * from './kem/public.js';

/** Round-3 LightSaber, of NIST security category 1. */
export const lightSaber = /* @__PURE__ */ saberFamily('LightSaber');
/** Round-3 Saber, of NIST security category 3. */
export const saber = /* @__PURE__ */ saberFamily('Saber');
/** Round-3 FireSaber, of NIST security category 5. */
export const fireSaber = /* @__PURE__ */ saberFamily('FireSaber');
