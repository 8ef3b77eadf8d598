// Base64 by arithmetic, for secrets. atob() and btoa() would index a table with them, and leave
// their bytes in a string that cannot be wiped.
import { consume, fromLatin1, toLatin1 } from '../bytes.js';
import type { Bytes } from '../inputs.js';

/** The character codes of the digits 62 and 63. */
type Alphabet = readonly [number, number];

export const BASE64: Alphabet = [0x2b, 0x2f];
export const BASE64_URL: Alphabet = [0x2d, 0x5f];

/** All ones if low <= value <= high, and otherwise zero. */
const within = (value: number, low: number, high: number): number =>
  ((low - 1 - value) & (value - high - 1)) >> 31;

/** Without padding. */
export function encodeBase64(bytes: Uint8Array, [code62, code63]: Alphabet): string {
  const codes = new Uint8Array(Math.ceil((4 * bytes.length) / 3));
  for (let index = 0; index < codes.length; index++) {
    const at = (6 * index) >> 3;
    const window = ((bytes[at] ?? 0) << 8) | (bytes[at + 1] ?? 0);
    const digit = (window >> (10 - ((6 * index) & 7))) & 63;
    codes[index] =
      (within(digit, 0, 25) & (digit + 0x41)) |
      (within(digit, 26, 51) & (digit - 26 + 0x61)) |
      (within(digit, 52, 61) & (digit - 52 + 0x30)) |
      (within(digit, 62, 62) & code62) |
      (within(digit, 63, 63) & code63);
  }
  return consume(codes, toLatin1);
}

/** Skips white space, and needs no padding. Returns `undefined` if the text is not base64. */
export function decodeBase64(text: string, [code62, code63]: Alphabet): Bytes | undefined {
  const bytes = new Uint8Array((3 * text.length) >> 2);
  let length = 0;
  let bits = 0;
  let bitCount = 0;
  let index = 0;
  for (; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const digitPlusOne =
      (within(code, 0x41, 0x5a) & (code - 0x41 + 1)) |
      (within(code, 0x61, 0x7a) & (code - 0x61 + 27)) |
      (within(code, 0x30, 0x39) & (code - 0x30 + 53)) |
      (within(code, code62, code62) & 63) |
      (within(code, code63, code63) & 64);
    // Where the digits are is layout, and no secret.
    if (digitPlusOne === 0) {
      if (text.charAt(index).trim() === '') continue;
      break;
    }
    bits = ((bits & 63) << 6) | (digitPlusOne - 1);
    bitCount += 6;
    if (bitCount >= 8) {
      bitCount -= 8;
      bytes[length++] = bits >> bitCount;
    }
  }
  if (bitCount < 6 && /^(=\s*){0,2}$/.test(text.slice(index))) return bytes.subarray(0, length);
  bytes.fill(0);
  return undefined;
}

/** By character code, a digit of base64url, or else -1. */
const URL_DIGITS = /* @__PURE__ */ Int8Array.from({ length: 128 }, (_, code) =>
  'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'.indexOf(
    String.fromCharCode(code),
  ),
);

/** Whole groups of four digits, and up to three more. atob() lacks this alphabet. */
function decodePlainUrl(text: string): Bytes | undefined {
  const digitAt = (index: number): number =>
    index < text.length ? (URL_DIGITS[text.charCodeAt(index)] ?? -1) : 0;
  const bytes = new Uint8Array((3 * text.length) >> 2);
  let faults = text.length % 4 === 1 ? -1 : 0;
  for (let from = 0, to = 0; from < text.length; from += 4, to += 3) {
    const group =
      (digitAt(from) << 18) |
      (digitAt(from + 1) << 12) |
      (digitAt(from + 2) << 6) |
      digitAt(from + 3);
    faults |= group;
    bytes[to] = group >> 16;
    if (to + 1 < bytes.length) bytes[to + 1] = group >> 8;
    if (to + 2 < bytes.length) bytes[to + 2] = group;
  }
  return faults < 0 ? undefined : bytes;
}

/** As `decodeBase64`, for a public key, which is long, and which faster decoders may see. */
export function decodePublic(text: string, alphabet: Alphabet): Bytes | undefined {
  if (alphabet === BASE64_URL) return decodePlainUrl(text) ?? decodeBase64(text, alphabet);
  try {
    return fromLatin1(atob(text));
  } catch {
    // atob() skips only ASCII white space.
    return decodeBase64(text, alphabet);
  }
}
