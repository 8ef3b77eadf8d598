// What every subpath exports besides its schemes.
export { isPqSimdError, type ErrorCode, type PqSimdError } from './errors.js';
export type { Bytes, BytesLike } from './inputs.js';
export type { Key, KeyPair, PrivateKey, PublicKey } from './keys/types.js';
export type { RandomOptions, RandomSource } from './random.js';
