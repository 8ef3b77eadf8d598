// The names, call shapes and options of @noble/post-quantum, so that moving is a changed import.
import * as falcon from './falcon.js';
import * as falconSets from './generated/falcon.js';
import * as mlDsaSets from './generated/mldsa.js';
import * as mlKemSets from './generated/mlkem.js';
import * as slhDsaSets from './generated/slhdsa.js';
import { xwing } from './generated/xwing.js';
import { mlDsa44, mlDsa65, mlDsa87 } from './ml-dsa.js';
import { nobleFalcon } from './noble/falcon.js';
import { nobleKem, nobleMlKem } from './noble/kem.js';
import { nobleMlDsa } from './noble/ml-dsa.js';
import { nobleSlhDsa } from './noble/slh-dsa.js';
import * as slhDsa from './slh-dsa.js';

export { isPqSimdError, type ErrorCode, type PqSimdError } from './errors.js';
export type * from './noble/types.js';

export const ml_kem512 = /* @__PURE__ */ nobleMlKem(mlKemSets.mlkem512);
export const ml_kem768 = /* @__PURE__ */ nobleMlKem(mlKemSets.mlkem768);
export const ml_kem1024 = /* @__PURE__ */ nobleMlKem(mlKemSets.mlkem1024);

/** X-Wing. */
export const ml_kem768_x25519 = /* @__PURE__ */ nobleKem(xwing);

export const ml_dsa44 = /* @__PURE__ */ nobleMlDsa(mlDsa44, mlDsaSets.mldsa44);
export const ml_dsa65 = /* @__PURE__ */ nobleMlDsa(mlDsa65, mlDsaSets.mldsa65);
export const ml_dsa87 = /* @__PURE__ */ nobleMlDsa(mlDsa87, mlDsaSets.mldsa87);

export const falcon512 = /* @__PURE__ */ nobleFalcon(falcon.falcon512, falconSets.falcon512);
export const falcon512padded = /* @__PURE__ */ nobleFalcon(
  falcon.falcon512Padded,
  falconSets.falcon512padded,
);
export const falcon1024 = /* @__PURE__ */ nobleFalcon(falcon.falcon1024, falconSets.falcon1024);
export const falcon1024padded = /* @__PURE__ */ nobleFalcon(
  falcon.falcon1024Padded,
  falconSets.falcon1024padded,
);

export const slh_dsa_sha2_128s = /* @__PURE__ */ nobleSlhDsa(
  slhDsa.slhDsaSha2_128s,
  slhDsaSets.slhdsasha2128s,
);
export const slh_dsa_sha2_128f = /* @__PURE__ */ nobleSlhDsa(
  slhDsa.slhDsaSha2_128f,
  slhDsaSets.slhdsasha2128f,
);
export const slh_dsa_sha2_192s = /* @__PURE__ */ nobleSlhDsa(
  slhDsa.slhDsaSha2_192s,
  slhDsaSets.slhdsasha2192s,
);
export const slh_dsa_sha2_192f = /* @__PURE__ */ nobleSlhDsa(
  slhDsa.slhDsaSha2_192f,
  slhDsaSets.slhdsasha2192f,
);
export const slh_dsa_sha2_256s = /* @__PURE__ */ nobleSlhDsa(
  slhDsa.slhDsaSha2_256s,
  slhDsaSets.slhdsasha2256s,
);
export const slh_dsa_sha2_256f = /* @__PURE__ */ nobleSlhDsa(
  slhDsa.slhDsaSha2_256f,
  slhDsaSets.slhdsasha2256f,
);
export const slh_dsa_shake_128s = /* @__PURE__ */ nobleSlhDsa(
  slhDsa.slhDsaShake_128s,
  slhDsaSets.slhdsashake128s,
);
export const slh_dsa_shake_128f = /* @__PURE__ */ nobleSlhDsa(
  slhDsa.slhDsaShake_128f,
  slhDsaSets.slhdsashake128f,
);
export const slh_dsa_shake_192s = /* @__PURE__ */ nobleSlhDsa(
  slhDsa.slhDsaShake_192s,
  slhDsaSets.slhdsashake192s,
);
export const slh_dsa_shake_192f = /* @__PURE__ */ nobleSlhDsa(
  slhDsa.slhDsaShake_192f,
  slhDsaSets.slhdsashake192f,
);
export const slh_dsa_shake_256s = /* @__PURE__ */ nobleSlhDsa(
  slhDsa.slhDsaShake_256s,
  slhDsaSets.slhdsashake256s,
);
export const slh_dsa_shake_256f = /* @__PURE__ */ nobleSlhDsa(
  slhDsa.slhDsaShake_256f,
  slhDsaSets.slhdsashake256f,
);
