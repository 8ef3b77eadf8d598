// Tells what kind of input a key came in, and reads it.
import { consume } from '../bytes.js';
import { pqSimdError } from '../errors.js';
import { isBytes, tagOf, typeError, viewBytes } from '../inputs.js';
import type { Key } from '../keys/types.js';
import { readDer, type Structure } from './der-read.js';
import { withJwkParts } from './jwk.js';
import { malformed, type KeyParts } from './parts.js';
import { readPem } from './pem.js';

const MAX_INPUT_LENGTH = 2 ** 20;

function checkSize({ length }: string | Uint8Array): void {
  if (length <= MAX_INPUT_LENGTH) return;
  const message = `A key must be at most 1 MB (${MAX_INPUT_LENGTH} bytes), but got ${length}.`;
  throw pqSimdError('INVALID_LENGTH', message);
}

/** Text may start with a SEQUENCE's tag, which is "0", but will not go on with its length. */
const isDer = ({ 0: tag, 1: first = 0, length }: Uint8Array): boolean =>
  tag === 0x30 && (first >= 0x80 || first >= length - 2);

function parseJson(text: string): object {
  try {
    return JSON.parse(text) as object;
  } catch {
    // The cause would quote the text, which may be secret.
    throw malformed('it starts like a JWK, but is not JSON');
  }
}

/** Lends the parts of the key to `use`, and then wipes them. */
export function readKey<Result>(
  input: unknown,
  type: Key['type'] | undefined,
  use: (parts: KeyParts) => Result,
): Result {
  function fromDer(der: Uint8Array, structure?: Structure): Result {
    return consume(der, () => use(readDer(der, structure)));
  }
  function fromText(text: string): Result {
    const trimmed = text.trim();
    if (trimmed === '') throw malformed('it is empty');
    return /^\{\s*["}]/.test(trimmed)
      ? withJwkParts(parseJson(trimmed), use)
      : fromDer(...readPem(text, type));
  }

  if (typeof input === 'string') {
    checkSize(input);
    return fromText(input);
  }
  const isJwk = tagOf(input) === 'Object' && !('toBytes' in (input as object));
  if (isJwk) return withJwkParts(input as object, use);
  if (!isBytes(input)) throw typeError('The key', 'PEM text, DER bytes or a JWK', input);
  const bytes = viewBytes('The key', input);
  checkSize(bytes);
  const copy = new Uint8Array(bytes);
  if (isDer(copy)) return fromDer(copy);
  return fromText(consume(copy, () => new TextDecoder().decode(copy)));
}
