// Writes SubjectPublicKeyInfo and PKCS #8. Each is a fixed header and then the key's bytes, so the
// ASN.1 library encodes each header once, around zeros, and never makes copies of a secret.
import { BitString, Integer, ObjectIdentifier, OctetString, Primitive, Sequence } from 'asn1js';
import { concat, consume } from '../bytes.js';
import type { Bytes } from '../inputs.js';
import type { Key, WithSeed } from '../keys/types.js';
import { OIDS, storesWholeKey } from './oids.js';
import { seedOf } from './parts.js';

type Form = 'public' | 'seed' | 'expanded';

function privateKeyContents(algorithm: string, form: Form, valueHex: ArrayBuffer): ArrayBuffer {
  if (algorithm === 'X-Wing' || storesWholeKey(algorithm)) return valueHex;
  if (form === 'expanded') return new OctetString({ valueHex }).toBER();
  return new Primitive({ idBlock: { tagClass: 3, tagNumber: 0 }, valueHex }).toBER();
}

function encodeHeader(algorithm: string, form: Form, length: number): Bytes {
  const zeros = new ArrayBuffer(length);
  const oid = new ObjectIdentifier({ value: OIDS.get(algorithm) as string });
  const identifier = new Sequence({ value: [oid] });
  const fields =
    form === 'public'
      ? [identifier, new BitString({ valueHex: zeros })]
      : [
          new Integer({ value: 0 }),
          identifier,
          new OctetString({ valueHex: privateKeyContents(algorithm, form, zeros) }),
        ];
  return new Uint8Array(new Sequence({ value: fields }).toBER()).slice(0, -length);
}

const headers: Partial<Record<string, Bytes>> = {};

/** A private key is written as its seed, if that is known. */
export function writeDer(key: Key): Bytes {
  const seed =
    key.type === 'private' && !storesWholeKey(key.algorithm)
      ? seedOf(key as Key & WithSeed)
      : undefined;
  const form = key.type === 'public' ? 'public' : seed ? 'seed' : 'expanded';
  return consume(seed ?? key.toBytes(), (bytes) => {
    const { algorithm } = key;
    const header = (headers[`${algorithm} ${form}`] ??= encodeHeader(
      algorithm,
      form,
      bytes.length,
    ));
    return concat(header, bytes);
  });
}
