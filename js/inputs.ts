import { pqSimdError, type PqSimdError } from './errors.js';

/** Bytes given to this package. They are never changed or retained. */
export type BytesLike = ArrayBufferView | ArrayBufferLike;

/** Bytes returned by this package: a new `Uint8Array` with an `ArrayBuffer` of its own. */
export type Bytes = ReturnType<typeof Uint8Array.of>;

/** The built-in tag, such as `Uint8Array`, which is the same in every realm. */
export const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

/** Names the type and never the value, which may be secret. */
export function typeError(name: string, expected: string, value: unknown): PqSimdError {
  const actual =
    typeof value === 'object' && value !== null ? tagOf(value) : tagOf(value).toLowerCase();
  const hint =
    typeof value === 'string' && expected.includes('Uint8Array')
      ? ' Convert text to bytes first.'
      : '';
  return pqSimdError('INVALID_TYPE', `${name} must be ${expected}, but got ${actual}.${hint}`);
}

export const isBytes = (value: unknown): value is BytesLike =>
  ArrayBuffer.isView(value) || ['ArrayBuffer', 'SharedArrayBuffer'].includes(tagOf(value));

/** Views the caller's bytes. Copy them before any of the caller's code can run. */
export function viewBytes(name: string, value: unknown): Uint8Array {
  const isView = ArrayBuffer.isView(value);
  if (isView && value instanceof Uint8Array && value.length > 0) return value;
  if (!isBytes(value)) {
    throw typeError(name, 'a Uint8Array, an ArrayBuffer or a view of one', value);
  }
  try {
    return isView
      ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
      : new Uint8Array(value as ArrayBuffer);
  } catch (cause) {
    const message = `${name} must hold bytes, but its buffer is detached: it was transferred.`;
    throw pqSimdError('DETACHED_BUFFER', message, { cause });
  }
}

export function lengthError(
  name: string,
  expected: number | string,
  actual: number,
  hint = '',
): PqSimdError {
  return pqSimdError(
    'INVALID_LENGTH',
    `${name} must be ${expected} bytes, but got ${actual}.${hint}`,
  );
}

export function viewExactly(name: string, value: unknown, length: number): Uint8Array {
  const bytes = viewBytes(name, value);
  if (bytes.length !== length) throw lengthError(name, length, bytes.length);
  return bytes;
}

/** Refuses a misspelt option, which would otherwise be ignored. Read each property only once. */
export function checkOptions<Name extends string>(
  options: unknown,
  names: readonly Name[],
): Partial<Record<Name, unknown>> {
  if (options === undefined) return {};
  if (tagOf(options) !== 'Object') throw typeError('options', 'an object', options);
  for (const name in options) {
    if (!names.includes(name as Name)) {
      const expected = names.length ? `Expected only: ${names.join(', ')}.` : 'Expected none.';
      throw pqSimdError('UNKNOWN_OPTION', `Unknown option "${name}". ${expected}`);
    }
  }
  return options as Partial<Record<Name, unknown>>;
}
