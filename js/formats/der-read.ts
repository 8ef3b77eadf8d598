// Reads SubjectPublicKeyInfo, certificates (RFC 5280) and PKCS #8 (RFC 5958). The parts that it
// returns are views of its input.
import { fromBER, type AsnType, type ObjectIdentifier } from 'asn1js';
import { pqSimdError, type PqSimdError } from '../errors.js';
import { lengthError } from '../inputs.js';
import { OIDS, OTHER_ALGORITHMS } from './oids.js';
import { malformed, unsupported, type KeyParts } from './parts.js';

export type Structure = 'SubjectPublicKeyInfo' | 'PKCS #8' | 'a certificate';

// First bytes of elements.
const INTEGER = 0x02;
const BIT_STRING = 0x03;
const OCTET_STRING = 0x04;
const OID = 0x06;
const SEQUENCE = 0x30;
const SEED = 0x80;
const ATTACHED_PUBLIC_KEY = 0x81;
const VERSION_OR_ATTRIBUTES = 0xa0;

// Room for any certificate in use. The parser is slow on some absurd elements, which this bounds.
const MAX_DER_BYTES = 128 * 1024;
const MAX_OID_BYTES = 64;

type Element = AsnType | undefined;

const tagOf = (element: Element): number | undefined => element?.valueBeforeDecodeView[0];

const contentsOf = ({ valueBeforeDecodeView, idBlock, lenBlock }: AsnType): Uint8Array =>
  valueBeforeDecodeView.subarray(idBlock.blockLength + lenBlock.blockLength);

function parse(der: Uint8Array): AsnType {
  let parsed;
  try {
    // Looking inside strings would branch on secrets, and a copy of them could not be wiped.
    parsed = fromBER(der, { parseEmbedded: false, copyInput: false });
  } catch (cause) {
    throw malformed('its DER is damaged', { cause });
  }
  if (parsed.offset < 0) throw malformed('its DER is damaged or cut short');
  if (parsed.offset < der.length) throw malformed('other bytes follow its DER');
  return parsed.result;
}

function expectTag(element: Element, tag: number, what: string): AsnType {
  if (element && tagOf(element) === tag) return element;
  throw malformed(`its DER lacks ${what}`);
}

function fieldsOf(element: Element, what: string): AsnType[] {
  const sequence = expectTag(element, SEQUENCE, what);
  const fields = (sequence.valueBlock as { value: AsnType[] }).value;
  // The parser lets a field overrun its sequence, and takes BER's indefinite lengths.
  const length = fields.reduce((total, field) => total + field.valueBeforeDecodeView.length, 0);
  if (length !== sequence.lenBlock.length) throw malformed('its DER has a wrong length');
  return fields;
}

const octetsOf = (element: Element, what: string): Uint8Array =>
  contentsOf(expectTag(element, OCTET_STRING, what));

function bitsOf(element: Element, tag: number): Uint8Array {
  const contents = contentsOf(expectTag(element, tag, 'the public key'));
  if (contents[0] !== 0) throw malformed('its public key is not a whole number of bytes');
  return contents.subarray(1);
}

function readAlgorithm(element: Element): string {
  const [first, parameters] = fieldsOf(element, 'an algorithm');
  const identifier = expectTag(first, OID, 'an algorithm') as ObjectIdentifier;
  if (identifier.lenBlock.length > MAX_OID_BYTES) throw malformed('its OID is too long');
  const oid = identifier.getValue();
  for (const [name, known] of OIDS) {
    if (oid !== known) continue;
    if (parameters) throw malformed(`its algorithm has parameters, and ${name} takes none`);
    return name;
  }
  throw unsupported(`it is for ${OTHER_ALGORITHMS.get(oid) ?? 'another algorithm'} (OID ${oid})`);
}

function readSpki([identifier, key, extra]: AsnType[]): KeyParts {
  const algorithm = readAlgorithm(identifier);
  if (extra) throw malformed('its DER has a field too many');
  return { algorithm, publicKey: bitsOf(key, BIT_STRING) };
}

function readCertificate([signed]: AsnType[]): KeyParts {
  const fields = fieldsOf(signed, 'a certificate');
  // After the optional version: serial number, signature, issuer, validity, subject and key.
  const key = fields[tagOf(fields[0]) === VERSION_OR_ATTRIBUTES ? 6 : 5];
  return readSpki(fieldsOf(key, "a certificate's public key"));
}

/** The CHOICE of RFC 9935 and RFC 9881. */
function readPrivateChoice(der: Uint8Array): Partial<KeyParts> {
  const choice = parse(der);
  if (tagOf(choice) === SEED) return { seed: contentsOf(choice) };
  if (tagOf(choice) === OCTET_STRING) return { expanded: contentsOf(choice) };
  const [seed, expanded, extra] = fieldsOf(choice, 'a seed or an expanded key');
  if (extra) throw malformed('its DER has a field too many');
  return { seed: octetsOf(seed, 'the seed'), expanded: octetsOf(expanded, 'the expanded key') };
}

function readPkcs8([version, identifier, key, ...rest]: AsnType[]): KeyParts {
  if (tagOf(identifier) === INTEGER) throw unsupported('it is a traditional RSA or DSA key');
  if (tagOf(identifier) === OCTET_STRING) throw unsupported('it is an elliptic-curve key');
  const algorithm = readAlgorithm(identifier);
  const number = contentsOf(expectTag(version, INTEGER, 'a version'));
  if (number.length !== 1 || Number(number[0]) > 1) throw malformed('its version is unknown');

  const [attached, extra] = tagOf(rest[0]) === VERSION_OR_ATTRIBUTES ? rest.slice(1) : rest;
  if (extra) throw malformed('its DER has a field too many');
  const publicKey = attached && bitsOf(attached, ATTACHED_PUBLIC_KEY);
  const contents = octetsOf(key, 'the private key');
  const secrets = algorithm === 'X-Wing' ? { seed: contents } : readPrivateChoice(contents);
  return { algorithm, publicKey, ...secrets };
}

export const encrypted = (): PqSimdError =>
  pqSimdError(
    'ENCRYPTED_KEY',
    'The private key is encrypted. Decrypt it first, for example with: openssl pkey -in encrypted.pem',
  );

const READERS = {
  SubjectPublicKeyInfo: readSpki,
  'PKCS #8': readPkcs8,
  'a certificate': readCertificate,
};

function structureOf([first, second]: AsnType[]): Structure {
  if (tagOf(first) === INTEGER) return 'PKCS #8';
  if (tagOf(second) === OCTET_STRING) throw encrypted();
  return tagOf(second) === SEQUENCE ? 'a certificate' : 'SubjectPublicKeyInfo';
}

/** Without `structure`, it reads whichever it finds. */
export function readDer(der: Uint8Array, structure?: Structure): KeyParts {
  if (der.length > MAX_DER_BYTES) {
    throw lengthError("The key's DER", `at most ${MAX_DER_BYTES}`, der.length);
  }
  const fields = fieldsOf(parse(der), 'a key');
  const found = structureOf(fields);
  if (structure && structure !== found) throw malformed(`its DER is ${found}, not ${structure}`);
  return READERS[found](fields);
}
