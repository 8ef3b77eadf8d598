// Signing and encapsulating.
import type { SignaturePrivateKey, SignaturePublicKey } from '../signature/types.js';
import type { KemPrivateKey, KemPublicKey } from '../kem/types.js';
import { factsOf } from '../keys/wrapper.js';
import { allUsagesOf, schemeOf } from './algorithms.js';
import { asFault, fault, isCryptoKey, nameOf, toBytes } from './arguments.js';

interface KeyByUsage {
  sign: SignaturePrivateKey;
  verify: SignaturePublicKey;
  encapsulateBits: KemPublicKey;
  encapsulateKey: KemPublicKey;
  decapsulateBits: KemPrivateKey;
  decapsulateKey: KemPrivateKey;
}

const CLASSIC_SIGNATURES = /^(ECDSA|ED25519|ED448|HMAC|RSA-PSS|RSASSA-PKCS1-V1_5)$/;

function keyFor<Usage extends keyof KeyByUsage>(
  usage: Usage,
  algorithm: unknown,
  key: unknown,
): KeyByUsage[Usage] {
  const name = nameOf(algorithm);
  if (!isCryptoKey(key)) throw new TypeError('The key must be a CryptoKey.');
  if (!name && typeof algorithm === 'object') throw new TypeError('The algorithm needs a name.');
  const isSupported = schemeOf(name)
    ? allUsagesOf(name).includes(usage)
    : (usage === 'sign' || usage === 'verify') && CLASSIC_SIGNATURES.test(name);
  if (!isSupported) throw fault('NotSupported', `The algorithm "${name}" has no ${usage}.`);

  const facts = factsOf(key);
  if (facts?.name !== name) {
    throw fault('InvalidAccess', `The key must be for ${name}, but is for ${key.algorithm.name}.`);
  }
  if (!facts.usages.includes(usage))
    throw fault('InvalidAccess', `The key lacks the usage ${usage}.`);
  return facts.key as KeyByUsage[Usage];
}

function contextOf(algorithm: unknown): { context: Uint8Array } | undefined {
  const context = (algorithm as { context?: unknown } | undefined)?.context;
  return context === undefined ? context : { context: toBytes('The context', context) };
}

export function sign(algorithm: unknown, key: unknown, data: unknown): ArrayBuffer {
  const options = contextOf(algorithm);
  const message = toBytes('The data', data);
  const signer = keyFor('sign', algorithm, key);
  return asFault('Operation', () => signer.sign(message, options)).buffer;
}

export function verify(
  algorithm: unknown,
  key: unknown,
  signature: unknown,
  data: unknown,
): boolean {
  const options = contextOf(algorithm);
  const signatureBytes = toBytes('The signature', signature);
  const message = toBytes('The data', data);
  const verifier = keyFor('verify', algorithm, key);
  return asFault('Operation', () => verifier.verify(signatureBytes, message, options));
}

export function encapsulate(
  usage: 'encapsulateBits' | 'encapsulateKey',
  algorithm: unknown,
  key: unknown,
): { ciphertext: ArrayBuffer; sharedKey: ArrayBuffer } {
  const publicKey = keyFor(usage, algorithm, key);
  const { ciphertext, sharedSecret } = asFault('Operation', () => publicKey.encapsulate());
  return { ciphertext: ciphertext.buffer, sharedKey: sharedSecret.buffer };
}

export function decapsulate(
  usage: 'decapsulateBits' | 'decapsulateKey',
  algorithm: unknown,
  key: unknown,
  ciphertext: unknown,
): ArrayBuffer {
  const bytes = toBytes('The ciphertext', ciphertext);
  const privateKey = keyFor(usage, algorithm, key);
  return asFault('Operation', () => privateKey.decapsulate(bytes)).buffer;
}
