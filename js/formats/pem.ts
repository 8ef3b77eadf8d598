// RFC 7468, read as laxly as it allows.
import { fromLatin1, toLatin1 } from '../bytes.js';
import { pqSimdError } from '../errors.js';
import type { Bytes } from '../inputs.js';
import type { Key } from '../keys/types.js';
import { BASE64, decodeBase64, encodeBase64 } from './base64.js';
import { encrypted, type Structure } from './der-read.js';
import { malformed, unsupported } from './parts.js';

const LINE_LENGTH = 64;

const STRUCTURES: Partial<Record<string, Structure>> = {
  'PUBLIC KEY': 'SubjectPublicKeyInfo',
  'PRIVATE KEY': 'PKCS #8',
  CERTIFICATE: 'a certificate',
};

interface Block {
  readonly label: string;
  /** Missing if the END line is. */
  readonly body: string | undefined;
}

function* blocksOf(text: string): Generator<Block> {
  for (const { 0: line, 1: label = '', index } of text.matchAll(
    /-----BEGIN ([\w #.]{1,40})-----/g,
  )) {
    const start = index + line.length;
    // Base64 has no hyphen.
    const end = text.indexOf('-', start);
    const isWhole = text.startsWith(`-----END ${label}-----`, end);
    yield { label, body: isWhole ? text.slice(start, end) : undefined };
  }
}

const typeOf = ({ label }: Block): Key['type'] =>
  label.endsWith('PRIVATE KEY') ? 'private' : 'public';

/** A chain starts with its subject's certificate. Any other choice is the caller's to make. */
function choose(blocks: readonly Block[], type: Key['type'] | undefined): Block {
  const keys = blocks.filter(({ label }) => /KEY$|^CERTIFICATE$/.test(label));
  const matches = keys.filter((block) => typeOf(block) === type);
  const candidates = matches.length > 0 ? matches : keys;
  const [first] = candidates;
  if (!first) {
    throw malformed(
      blocks[0]
        ? `its PEM holds ${blocks[0].label}, which is neither a key nor a certificate`
        : `it is not DER or a JWK, and has no PEM "-----BEGIN" line in UTF-8. A key's raw bytes go to its scheme's importPublicKey or importPrivateKey`,
    );
  }
  if (candidates.length === 1 || candidates.every(({ label }) => label === 'CERTIFICATE')) {
    return first;
  }
  const labels = [...new Set(candidates.map(({ label }) => label))].slice(0, 4).join(', ');
  const message = `The PEM must hold one key, but holds ${candidates.length} (${labels}). Pass one block, or choose with options.type.`;
  throw pqSimdError('UNEXPECTED_KEY', message);
}

/** A public key is long and no secret, so the runtime's faster decoder may see it. */
function decodePublic(body: string): Bytes | undefined {
  try {
    return fromLatin1(atob(body.replace(/[^\S\n]+/g, '')));
  } catch {
    return undefined;
  }
}

/** Returns the DER of the text's one key, and what its label says it is. */
export function readPem(text: string, type: Key['type'] | undefined): [Bytes, Structure] {
  // An environment variable often has its line breaks escaped.
  const unescaped = text.replaceAll('\\r', '').replaceAll('\\n', '\n');
  const { label, body } = choose([...blocksOf(unescaped)], type);
  if (label === 'ENCRYPTED PRIVATE KEY') throw encrypted();
  const structure = STRUCTURES[label];
  if (!structure) throw unsupported(`its PEM label is ${label}`);
  if (body === undefined)
    throw malformed(`its base64 does not end at a "-----END ${label}-----" line`);
  const der = structure === 'PKCS #8' ? decodeBase64(body, BASE64) : decodePublic(body);
  if (!der) throw malformed(`its ${label} block is not base64`);
  return [der, structure];
}

export function writePem(der: Uint8Array, type: Key['type']): string {
  const label = `${type.toUpperCase()} KEY`;
  const base64 =
    type === 'public'
      ? btoa(toLatin1(der))
      : encodeBase64(der, BASE64).padEnd(4 * Math.ceil(der.length / 3), '=');
  let body = '';
  for (let at = 0; at < base64.length; at += LINE_LENGTH) {
    body += `${base64.slice(at, at + LINE_LENGTH)}\n`;
  }
  return `-----BEGIN ${label}-----\n${body}-----END ${label}-----\n`;
}
