// A set that ends in s has the smaller signatures, and one in f signs faster.
import * as sets from './generated/slhdsa.js';
import { slhDsaScheme } from './signature/slh-dsa-scheme.js';

export * from './signature/public.js';

/** SLH-DSA-SHA2-128s (FIPS 205), security category 1. */
export const slhDsaSha2_128s = /* @__PURE__ */ slhDsaScheme(sets.slhdsasha2128s);
/** SLH-DSA-SHA2-128f (FIPS 205), security category 1. */
export const slhDsaSha2_128f = /* @__PURE__ */ slhDsaScheme(sets.slhdsasha2128f);
/** SLH-DSA-SHA2-192s (FIPS 205), security category 3. */
export const slhDsaSha2_192s = /* @__PURE__ */ slhDsaScheme(sets.slhdsasha2192s);
/** SLH-DSA-SHA2-192f (FIPS 205), security category 3. */
export const slhDsaSha2_192f = /* @__PURE__ */ slhDsaScheme(sets.slhdsasha2192f);
/** SLH-DSA-SHA2-256s (FIPS 205), security category 5. */
export const slhDsaSha2_256s = /* @__PURE__ */ slhDsaScheme(sets.slhdsasha2256s);
/** SLH-DSA-SHA2-256f (FIPS 205), security category 5. */
export const slhDsaSha2_256f = /* @__PURE__ */ slhDsaScheme(sets.slhdsasha2256f);
/** SLH-DSA-SHAKE-128s (FIPS 205), security category 1. */
export const slhDsaShake_128s = /* @__PURE__ */ slhDsaScheme(sets.slhdsashake128s);
/** SLH-DSA-SHAKE-128f (FIPS 205), security category 1. */
export const slhDsaShake_128f = /* @__PURE__ */ slhDsaScheme(sets.slhdsashake128f);
/** SLH-DSA-SHAKE-192s (FIPS 205), security category 3. */
export const slhDsaShake_192s = /* @__PURE__ */ slhDsaScheme(sets.slhdsashake192s);
/** SLH-DSA-SHAKE-192f (FIPS 205), security category 3. */
export const slhDsaShake_192f = /* @__PURE__ */ slhDsaScheme(sets.slhdsashake192f);
/** SLH-DSA-SHAKE-256s (FIPS 205), security category 5. */
export const slhDsaShake_256s = /* @__PURE__ */ slhDsaScheme(sets.slhdsashake256s);
/** SLH-DSA-SHAKE-256f (FIPS 205), security category 5. */
export const slhDsaShake_256f = /* @__PURE__ */ slhDsaScheme(sets.slhdsashake256f);
