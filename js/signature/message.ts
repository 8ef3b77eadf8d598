import { pqSimdError } from '../errors.js';
import { typeError, viewExactly } from '../inputs.js';

/** The pqs_message of csrc/include/pq_simd/signature.h. */
export interface Message {
  readonly bytes: Uint8Array;
  readonly context: Uint8Array;
  readonly form: number;
}

/** What a scheme takes. */
export interface MessageLimits {
  readonly name: string;
  readonly maxContext: number;
  readonly minDigest: number;
}

export const WHOLE_MESSAGE = 0;
export const MU_BYTES = 64;
export const NO_CONTEXT = /* @__PURE__ */ new Uint8Array(0);
const MU = 13;

// The form of each hash, and the length of its digest. The 224-bit hashes suit no parameter set.
const HASHES: readonly (readonly [name: string, form: number, length: number])[] = [
  ['SHA-256', 1, 32],
  ['SHA-384', 2, 48],
  ['SHA-512', 3, 64],
  ['SHA-512/256', 6, 32],
  ['SHA3-256', 8, 32],
  ['SHA3-384', 9, 48],
  ['SHA3-512', 10, 64],
  ['SHAKE128', 11, 32],
  ['SHAKE256', 12, 64],
];

export const muMessage = (mu: unknown): Message => ({
  bytes: viewExactly('mu', mu, MU_BYTES),
  context: NO_CONTEXT,
  form: MU,
});

export function digestMessage(
  { name, minDigest }: MessageLimits,
  digest: unknown,
  hash: unknown,
  context: Uint8Array,
): Message {
  if (typeof hash !== 'string') throw typeError('The hash', 'a name such as "SHA-512"', hash);
  const strong = HASHES.filter(([, , length]) => length >= minDigest);
  const found = strong.find(([known]) => known === hash);
  if (!found) {
    const message = strong.length
      ? `The hash must be as strong as ${name}: one of ${strong.map(([known]) => known).join(', ')}. Got "${hash}".`
      : `${name} signs no digests, of ${hash} or any other hash. Use ML-DSA.`;
    throw pqSimdError('UNSUPPORTED_HASH', message);
  }
  const [, form, length] = found;
  return { bytes: viewExactly(`The ${hash} digest`, digest, length), context, form };
}
