// Signers and verifiers. They are closures, which also work behind a framework's Proxy.
import { viewBytes, viewData, type Bytes } from '../inputs.js';
import type { Secret } from '../keys/secret.js';
import { refuseOptions } from '../options.js';
import type { Message } from './message.js';
import type { MessageStream } from './stream.js';
import type { Signer, Verifier } from './types.js';

const CHUNK = 'A chunk of the message';

export const signerOf = <Name extends string>(
  stream: MessageStream<Name>,
  secret: Secret,
  sign: (message: Message) => Bytes,
): Signer => ({
  update(chunk: unknown, extra?: unknown) {
    refuseOptions(extra);
    secret.open();
    stream.update(viewData(CHUNK, chunk));
    return this;
  },
  sign(extra?: unknown) {
    refuseOptions(extra);
    return stream.finish(sign);
  },
});

export const verifierOf = <Name extends string>(
  stream: MessageStream<Name>,
  verify: (signature: Uint8Array, message: Message) => boolean,
): Verifier => ({
  update(chunk: unknown, extra?: unknown) {
    refuseOptions(extra);
    stream.update(viewData(CHUNK, chunk));
    return this;
  },
  verify(signature: unknown, extra?: unknown) {
    refuseOptions(extra);
    const bytes = viewBytes('The signature', signature);
    return stream.finish((message) => verify(bytes, message));
  },
});
