// KEMs for the `hpke` package's CipherSuite, under the names that it gives its own.
import { hpkeKem } from './hpke/kem.js';
import type { HpkeKem } from './hpke/types.js';
import { mlKem1024, mlKem512, mlKem768 } from './ml-kem.js';
import { xWing } from './x-wing.js';

export { isPqSimdError, type ErrorCode, type PqSimdError } from './errors.js';
export type * from './hpke/types.js';

/** X-Wing. Choose this unless a protocol asks for ML-KEM alone. */
export const KEM_MLKEM768_X25519 = (): HpkeKem => hpkeKem(0x647a, xWing, 'MLKEM768-X25519');
export const KEM_ML_KEM_512 = (): HpkeKem => hpkeKem(0x0040, mlKem512);
export const KEM_ML_KEM_768 = (): HpkeKem => hpkeKem(0x0041, mlKem768);
export const KEM_ML_KEM_1024 = (): HpkeKem => hpkeKem(0x0042, mlKem1024);
