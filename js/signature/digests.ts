// The methods of HashML-DSA and HashSLH-DSA.
import { viewBytes, type Bytes } from '../inputs.js';
import { readOptions } from '../options.js';
import type { SignerState, VerifierState } from './keys.js';
import { digestMessage } from './message.js';
import { CONTEXT_OPTIONS, contextIn, hedgingIn, SIGN_OPTIONS } from './options.js';

export function signDigest<More extends string>(
  { engine, secret }: SignerState<More>,
  digest: unknown,
  hash: unknown,
  options: unknown,
): Bytes {
  const given = readOptions(options, SIGN_OPTIONS);
  const hedging = hedgingIn(given);
  const message = digestMessage(engine.set, digest, hash, contextIn(given, engine.set));
  return engine.sign(secret, message, hedging);
}

export function verifyDigest<More extends string>(
  { engine, material }: VerifierState<More>,
  signature: unknown,
  digest: unknown,
  hash: unknown,
  options: unknown,
): boolean {
  const context = contextIn(readOptions(options, CONTEXT_OPTIONS), engine.set);
  const message = digestMessage(engine.set, digest, hash, context);
  return engine.verify(material, viewBytes('The signature', signature), message);
}
