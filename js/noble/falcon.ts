import { concat, consume } from '../bytes.js';
import { isPqSimdError, pqSimdError } from '../errors.js';
import { viewBytes, viewData, viewExactly, type Bytes } from '../inputs.js';
import { checkRandomSource, type RandomOptions } from '../random.js';
import type { SignatureSet } from '../signature/engine.js';
import type { FalconScheme } from '../signature/types.js';
import { keyMembers, optionsIn, withSecretKey } from './signer.js';
import type { Falcon } from './types.js';

const NONCE_BYTES = 40;
const SEED_BYTES = 48;
const NONCE_END = 1 + NONCE_BYTES;

/** A detached signature's header is this much above an attached one's. */
const DETACHED = 0x10;

function randomIn(opts: unknown): RandomOptions {
  const { random, extraEntropy } = optionsIn(opts, ['random', 'extraEntropy']);
  if (extraEntropy !== undefined) {
    const message =
      'Falcon takes no opts.extraEntropy here: its nonce and seed are always fresh. Leave it out.';
    throw pqSimdError('INVALID_OPTION', message);
  }
  const source = checkRandomSource(random);
  if (!source) return {};
  // noble asks for the two parts apart.
  const draw = (length: number): Uint8Array =>
    viewExactly('The result of opts.random', source(length), length);
  return { random: () => concat(draw(NONCE_BYTES).slice(), draw(SEED_BYTES)) };
}

/** NIST's form: a 16-bit length, the nonce, the message, and then that many bytes of header and s2. */
function attach(signature: Uint8Array, msg: Uint8Array): Bytes {
  const length = signature.length - NONCE_BYTES;
  const header = Uint8Array.of((signature[0] ?? 0) - DETACHED);
  return concat(
    Uint8Array.of(length >> 8, length),
    signature.subarray(1, NONCE_END),
    msg,
    header,
    signature.subarray(NONCE_END),
  );
}

function detach(signed: Uint8Array): [signature: Uint8Array, msg: Uint8Array] {
  const [high = 0, low = 0] = signed;
  const [start, end] = [2 + NONCE_BYTES, signed.length - (256 * high + low)];
  if (end < start) return [new Uint8Array(0), new Uint8Array(0)];
  const header = Uint8Array.of((signed[end] ?? 0) + DETACHED);
  return [
    concat(header, signed.subarray(2, start), signed.subarray(end + 1)),
    signed.subarray(start, end),
  ];
}

export function nobleFalcon(scheme: FalconScheme, set: SignatureSet): Falcon {
  const { sizes } = scheme;
  const isPadded = set.minSignatureBytes === sizes.signature;
  const keyLengths = {
    seed: sizes.seed,
    publicKey: sizes.publicKey,
    secretKey: sizes.privateKey,
    signRand: SEED_BYTES,
  };
  const shared = { info: Object.freeze({ type: 'falcon' }), ...keyMembers(scheme, set) };

  const sign: Falcon['sign'] = (msg, secretKey, opts) => {
    const options = randomIn(opts);
    return withSecretKey(scheme, secretKey, (key) => key.sign(msg, options));
  };

  const verify: Falcon['verify'] = (sig, msg, publicKey, opts) => {
    optionsIn(opts, []);
    const signature = isPadded ? viewExactly('The signature', sig, sizes.signature) : sig;
    try {
      return scheme.importPublicKey(publicKey).verify(signature, msg);
    } catch (error) {
      // To noble, a malformed key is only one that nothing verifies under.
      if (isPqSimdError(error) && error.code === 'INVALID_KEY') return false;
      throw error;
    }
  };

  const attached: Falcon['attached'] = {
    ...shared,
    lengths: Object.freeze(keyLengths),
    seal: (msg, secretKey, opts) =>
      consume(new Uint8Array(viewData('The message', msg)), (kept) => {
        const signature = sign(kept, secretKey, opts);
        return isPadded ? concat(signature, kept) : attach(signature, kept);
      }),
    open(sig, publicKey, opts) {
      const signed = new Uint8Array(viewBytes('The signed message', sig));
      const [signature, msg] = isPadded
        ? [signed.subarray(0, sizes.signature), signed.subarray(sizes.signature)]
        : detach(signed);
      if (signature.length >= set.minSignatureBytes && verify(signature, msg, publicKey, opts))
        return msg.slice();
      throw pqSimdError('OPEN_FAILED', 'invalid signature');
    },
  };

  return Object.freeze({
    ...shared,
    lengths: Object.freeze({ ...keyLengths, ...(isPadded && { signature: sizes.signature }) }),
    attached: Object.freeze(attached),
    sign,
    verify,
  });
}
