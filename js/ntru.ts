import { ntruFamily } from './families/ntru.js';

export * from './kem/public.js';

/** Round-3 NTRU-HPS with q = 2048 and n = 509. Its private keys have no `publicKey`. */
export const ntruHps2048509 = /* @__PURE__ */ ntruFamily('ntruhps2048509', 509, 11);
/** Round-3 NTRU-HPS with q = 2048 and n = 677. Its private keys have no `publicKey`. */
export const ntruHps2048677 = /* @__PURE__ */ ntruFamily('ntruhps2048677', 677, 11);
/** Round-3 NTRU-HPS with q = 4096 and n = 821. Its private keys have no `publicKey`. */
export const ntruHps4096821 = /* @__PURE__ */ ntruFamily('ntruhps4096821', 821, 12);
/** Round-3 NTRU-HRSS with n = 701. Its private keys have no `publicKey`. */
export const ntruHrss701 = /* @__PURE__ */ ntruFamily('ntruhrss701', 701, 13);
