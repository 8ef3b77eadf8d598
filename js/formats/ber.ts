// Walks BER one level at a time. Given a whole file, asn1js would decode every element in it, and
// spend hundreds of bytes on each byte of some. So it reads only headers here, and short OIDs.
import { BaseBlock, fromBER, type ObjectIdentifier } from 'asn1js';
import { areEqual } from '../bytes.js';
import { malformed } from './errors.js';

// First bytes of elements.
export const INTEGER = 0x02;
export const BIT_STRING = 0x03;
export const OCTET_STRING = 0x04;
export const OID = 0x06;
export const SEQUENCE = 0x30;
const CONSTRUCTED = 0x20;

// Each is far above what any key or certificate has.
const MAX_HEADER_BYTES = 16;
const MAX_DEPTH = 16;
const MAX_FIELDS = 16;
const MAX_OID_BYTES = 64;

/** Views of the input. */
export interface Element {
  readonly tag: number;
  readonly contents: Uint8Array;
  readonly whole: Uint8Array;
}

type Field = Element | undefined;

const damaged = (): Error => malformed('its DER is damaged or cut short');

// A new reader costs more than the header that it reads. One that has collected warnings is dropped.
let reader: BaseBlock | undefined;

/** The element that the bytes start with. */
export function readElement(bytes: Uint8Array, depth = 0): Element {
  const { idBlock, lenBlock } = (reader ??= new BaseBlock());
  const limit = Math.min(bytes.length, MAX_HEADER_BYTES);
  const afterTag = idBlock.fromBER(bytes, 0, limit);
  const start = afterTag < 0 ? -1 : lenBlock.fromBER(bytes, afterTag, limit - afterTag);
  if (idBlock.warnings.length + lenBlock.warnings.length > 0) reader = undefined;
  if (start < 0 || idBlock.isHexOnly || depth > MAX_DEPTH) throw damaged();

  let end = start + lenBlock.length;
  let trailer = 0;
  if (lenBlock.isIndefiniteForm) {
    if (!idBlock.isConstructed) throw damaged();
    // It runs to two zeros, where its next element would start.
    for (end = start, trailer = 2; bytes[end] !== 0 || bytes[end + 1] !== 0;) {
      end += readElement(bytes.subarray(end), depth + 1).whole.length;
    }
  }
  if (!(end >= start && end + trailer <= bytes.length)) throw damaged();
  const tag = bytes[0] as number;
  return { tag, contents: bytes.subarray(start, end), whole: bytes.subarray(0, end + trailer) };
}

export function expectWhole(element: Element, bytes: Uint8Array): Element {
  if (element.whole.length < bytes.length) throw malformed('other bytes follow its DER');
  return element;
}

function* childrenOf({ contents }: Element): Generator<Element> {
  for (let at = 0; at < contents.length;) {
    const child = readElement(contents.subarray(at));
    at += child.whole.length;
    yield child;
  }
}

export function expectTag(element: Field, tag: number, what: string): Element {
  if (element?.tag === tag) return element;
  throw malformed(`its DER lacks ${what}`);
}

export const tooManyFields = (): Error => malformed('its DER has a field too many');

export function fieldsOf(element: Field, what: string): Element[] {
  const fields = [];
  for (const field of childrenOf(expectTag(element, SEQUENCE, what))) {
    if (fields.push(field) > MAX_FIELDS) throw tooManyFields();
  }
  return fields;
}

export const isOctets = (element: Field): boolean =>
  element?.tag === OCTET_STRING || element?.tag === OCTET_STRING + CONSTRUCTED;

/** A string in pieces is joined in place, so that wiping the input wipes it too. */
export function octetsOf(element: Field, what: string): Uint8Array {
  if (element?.tag !== OCTET_STRING + CONSTRUCTED)
    return expectTag(element, OCTET_STRING, what).contents;
  let length = 0;
  for (const piece of childrenOf(element)) {
    element.contents.set(expectTag(piece, OCTET_STRING, what).contents, length);
    length += piece.contents.length;
  }
  return element.contents.subarray(0, length);
}

/** For a small number that is not negative. A larger one comes out inexact, but large. */
export function integerOf(element: Field, what: string): number {
  const { contents } = expectTag(element, INTEGER, what);
  if ((contents[0] ?? 0x80) >= 0x80) throw malformed(`its DER has a bad number as ${what}`);
  return contents.reduce((value, byte) => 256 * value + byte, 0);
}

// Decoding an OID costs a quarter of making a key, and a program meets the same one again and again.
let lastOid: readonly [encoded: Uint8Array, dotted: string] | undefined;

function dottedFormOf(oid: Uint8Array): string {
  if (lastOid && areEqual(lastOid[0], oid)) return lastOid[1];
  const { offset, result } = fromBER(oid);
  if (offset < 0) throw damaged();
  lastOid = [oid.slice(), (result as ObjectIdentifier).getValue()];
  return lastOid[1];
}

/** An AlgorithmIdentifier: its OID in dotted form, and its parameters. */
export function algorithmOf(element: Field): [oid: string, parameters: Field] {
  const [first, parameters, extra] = fieldsOf(element, 'an algorithm');
  const { whole } = expectTag(first, OID, 'an algorithm');
  if (extra) throw tooManyFields();
  if (whole.length > MAX_OID_BYTES) throw malformed('its OID is too long');
  return [dottedFormOf(whole), parameters];
}
