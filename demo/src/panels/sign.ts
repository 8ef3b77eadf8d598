import {
  mlDsa65,
  type AnySignatureScheme,
  type SignaturePrivateKey,
  type SignaturePublicKey,
  type SlhDsaPrivateKey,
} from 'pq-simd';
import type { KeyScheme } from '../crypto/key-files.js';
import { SIGNATURE_SCHEMES } from '../crypto/schemes.js';
import { button, offer, onClicks, select, show, showHex } from '../ui/dom.js';
import { onFile, readPart, save, streamOf } from '../ui/files.js';
import { formatSize, since } from '../ui/format.js';
import { chosenKeys, drawKeys, NO_KEYS, wireKeys, type KeyState } from '../ui/key-card.js';
import { contentOf, drawMessage, nameOf, onMessage, type Message } from '../ui/message-card.js';
import { Panel, type Job, type Outcome } from '../ui/panel.js';

interface Signature {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly fileName: string;
  readonly origin: string;
  /** What it signs, if it was made here. */
  readonly message?: Message;
}

interface State extends KeyState {
  /** The scheme to show while its first key is being made. Otherwise the chosen key decides. */
  readonly awaited: KeyScheme;
  readonly message: Message;
  readonly signature?: Signature;
}

const SCHEMES: readonly AnySignatureScheme[] = Object.values(SIGNATURE_SCHEMES).flat();

// SLH-DSA reads a message twice, so it needs all of it in memory, and the page stands still meanwhile.
const MAX_WHOLE_BYTES = 100_000_000;

const schemeOf = (state: State): KeyScheme => chosenKeys(state)?.scheme ?? state.awaited;

function draw(state: State): void {
  const { message, signature } = state;
  select('signature-scheme').value = schemeOf(state).name;
  drawKeys('sign', state);
  drawMessage('sign', message);
  const isOutdated = signature?.message && signature.message !== message;
  show(
    'signature-facts',
    signature
      ? `${formatSize(signature.bytes.length)} · ${signature.origin}${isOutdated ? ', before the message changed' : ''}`
      : 'None yet',
  );
  showHex('signature', signature?.bytes);
  button('sign-message').disabled = !chosenKeys(state)?.privateKey;
  button('verify-message').disabled = !signature || !chosenKeys(state);
  button('save-signature').disabled = !signature;
}

const panel = new Panel<State>(
  'sign',
  { ...NO_KEYS, awaited: mlDsa65, message: { text: 'Attack at dawn.' } },
  draw,
);

async function sign(state: State, job: Job): Promise<Outcome<State>> {
  const { message } = state;
  const key = chosenKeys(state)?.privateKey as SignaturePrivateKey | SlhDsaPrivateKey;
  const [content, start] = [contentOf(message), performance.now()];
  if (!('signStream' in key) && content.size > MAX_WHOLE_BYTES) {
    throw new Error(
      `${nameOf(message)} is over 100 MB, and SLH-DSA cannot sign in pieces. Choose ML-DSA or Falcon for it.`,
    );
  }
  const bytes =
    'signStream' in key
      ? await key.signStream(streamOf(content, job), { signal: job.signal })
      : key.sign(await readPart(content));
  const signature = {
    bytes,
    message,
    fileName: `${message.file?.name ?? 'message'}.sig`,
    origin: `made with key ${state.chosenKey + 1} for ${nameOf(message)}`,
  };
  return {
    changes: { signature },
    text: `Read and signed with ${key.algorithm} in ${since(start)}.`,
  };
}

async function verify(state: State, job: Job): Promise<Outcome<State>> {
  const key = chosenKeys(state)?.publicKey as SignaturePublicKey;
  const { bytes } = state.signature as Signature;
  const start = performance.now();
  return (await key.verifyStream(bytes, streamOf(contentOf(state.message), job), {
    signal: job.signal,
  }))
    ? { text: `The signature is valid. Read and verified in ${since(start)}.`, tone: 'good' }
    : { text: 'The signature is not valid for this message and this key.', tone: 'bad' };
}

/** A compressed Falcon signature's length varies, but stays well above 4/5 of its limit. */
const fits = (length: number, { name, sizes }: AnySignatureScheme): boolean =>
  length <= sizes.signature && length >= (name.startsWith('Falcon') ? 0.8 : 1) * sizes.signature;

async function loadSignature(file: File): Promise<Outcome<State>> {
  if (!SCHEMES.some((scheme) => fits(file.size, scheme))) {
    throw new Error(
      `${file.name} has ${formatSize(file.size)}, which no signature has. Load a .sig file, as “Save signature” writes it.`,
    );
  }
  return {
    changes: {
      signature: { bytes: await readPart(file), fileName: file.name, origin: `from ${file.name}` },
    },
  };
}

const generate = wireKeys(
  {
    id: 'sign',
    schemes: SCHEMES,
    wanted: 'an ML-DSA, Falcon or SLH-DSA key, as this panel saves it',
    chosenScheme: () => schemeOf(panel.state),
  },
  panel,
);
offer('signature-scheme', SIGNATURE_SCHEMES, (scheme) => {
  const chosenKey = panel.state.keys.findLastIndex(
    (keys) => keys.scheme === scheme && keys.privateKey,
  );
  if (chosenKey < 0) generate({ chosenKey, awaited: scheme });
  else panel.change({ chosenKey });
});
onMessage('sign', (message) => {
  panel.change({ message });
});
onFile('load-signature', (file) => {
  panel.run(`Reading ${file.name}…`, () => loadSignature(file));
});
onClicks({
  'sign-message': () => {
    panel.run('Signing…', sign);
  },
  'verify-message': () => {
    panel.run('Verifying…', verify);
  },
  'save-signature': () => {
    const { signature } = panel.state;
    if (signature) save(signature.fileName, signature.bytes);
  },
});
generate();
