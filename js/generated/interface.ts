// Generated from csrc/ by `npm run build:wasm`.
export const PQS_ALIGNMENT = 16;
export const PQS_STACK_BYTES = 16384;
export const PQS_OK = 0;
export const PQS_RETRY = 1;
export const PQS_UNREDUCED_KEY = 2;
export const PQS_KEY_HASH_MISMATCH = 3;
export const PQS_INCONSISTENT_KEY = 4;
export const PQS_INVALID_SIGNATURE = 5;
export const PQS_INVALID_MESSAGE = 6;
export const PQS_LOW_ORDER_POINT = 7;
export const PQS_INVALID_TAG = 8;
export const PQS_INVALID_FACTOR = 9;
export const PQS_UNKNOWN_STRATEGY = 10;
export const PQS_NEEDS_RANDOM = 11;
export const PQS_WRONG_HEADER = 12;
export const PQS_MU_BYTES = 64;
export const PQS_WHOLE_MESSAGE = 0;
export const PQS_DIGEST_SHA256 = 1;
export const PQS_DIGEST_SHA384 = 2;
export const PQS_DIGEST_SHA512 = 3;
export const PQS_DIGEST_SHA224 = 4;
export const PQS_DIGEST_SHA512_224 = 5;
export const PQS_DIGEST_SHA512_256 = 6;
export const PQS_DIGEST_SHA3_224 = 7;
export const PQS_DIGEST_SHA3_256 = 8;
export const PQS_DIGEST_SHA3_384 = 9;
export const PQS_DIGEST_SHA3_512 = 10;
export const PQS_DIGEST_SHAKE128 = 11;
export const PQS_DIGEST_SHAKE256 = 12;
export const PQS_MU = 13;
export const PQS_PREFIXED_MESSAGE = 14;
export const PQS_MU_STREAM_BYTES = 808;
export const PQS_SEAL_TAG_BYTES = 16;
export const PQS_SEAL_CONTEXT_BYTES = 160;
export const PQS_SALTED_STREAM = 64;

/** The words of a `pqs_kem`, in order. */
export const PQS_KEM_FIELDS = [
  'name',
  'publicKeyBytes',
  'privateKeyBytes',
  'ciphertextBytes',
  'sharedSecretBytes',
  'keygenRandomBytes',
  'keygenRetryBytes',
  'encapsulateRandomBytes',
  'publicCacheBytes',
  'privateCacheBytes',
  'workspaceBytes',
] as const;

/** The words of a `pqs_signature`, in order. */
export const PQS_SIGNATURE_FIELDS = [
  'name',
  'publicKeyBytes',
  'privateKeyBytes',
  'signatureBytes',
  'minSignatureBytes',
  'keygenRandomBytes',
  'signRandomBytes',
  'maxContextBytes',
  'minDigestBytes',
  'publicCacheBytes',
  'privateCacheBytes',
  'workspaceBytes',
] as const;

/** The words of a `pqs_message`, in order. */
export const PQS_MESSAGE_FIELDS = ['bytes', 'length', 'context', 'contextLength', 'form'] as const;
