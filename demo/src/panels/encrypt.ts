import { open, seal, xWing, type KemPrivateKey, type KemPublicKey } from 'pq-simd';
import { button, onClicks, show, showHex } from '../ui/dom.js';
import { onFile, readPart, save, UnreadableFile } from '../ui/files.js';
import { formatSize, since } from '../ui/format.js';
import { chosenKeys, drawKeys, NO_KEYS, wireKeys, type KeyState } from '../ui/key-card.js';
import { contentOf, drawMessage, nameOf, onMessage, type Message } from '../ui/message-card.js';
import { Panel, type Job, type Outcome } from '../ui/panel.js';

interface Ciphertext {
  readonly file: File;
  readonly format: 'age' | 'seal';
  readonly origin: string;
  /** What it holds, if it was made here. */
  readonly message?: Message;
  readonly preview: Uint8Array;
  /** Set while a byte is changed: the sound ciphertext, and its bytes at the place of `preview`. */
  readonly before?: { readonly ciphertext: Ciphertext; readonly preview: Uint8Array };
}

interface State extends KeyState {
  readonly message: Message;
  readonly ciphertext?: Ciphertext;
  readonly decrypted?: { readonly file: File; readonly text: string } | undefined;
}

const PREVIEW_BYTES = 256;
const TAG_BYTES = 16;
const MAX_SEALED_BYTES = 16_000_000;
const AGE_HEADER = 'age-encryption.org/';
const OUTDATED = { decrypted: undefined };

function draw(state: State): void {
  const { message, ciphertext, decrypted } = state;
  drawKeys('encrypt', state);
  drawMessage('encrypt', message);
  const outdated =
    ciphertext?.message && ciphertext.message !== message ? ', before the message changed' : '';
  show(
    'encrypted-facts',
    ciphertext
      ? `${formatSize(ciphertext.file.size)} · ${ciphertext.origin}${outdated}`
      : 'None yet',
  );
  showHex('encrypted', ciphertext?.preview, ciphertext?.before?.preview);
  show(
    'decrypted-facts',
    decrypted ? `${decrypted.file.name} · ${formatSize(decrypted.file.size)}` : 'None yet',
  );
  show('decrypted', decrypted?.text ?? '');
  button('encrypt-message').disabled = !chosenKeys(state);
  button('decrypt-message').disabled = !ciphertext || !chosenKeys(state)?.privateKey;
  button('save-encrypted').disabled = button('change-byte').disabled = !ciphertext;
  button('change-byte').ariaPressed = String(ciphertext?.before !== undefined);
  button('save-decrypted').disabled = !decrypted;
}

const panel = new Panel<State>(
  'encrypt',
  { ...NO_KEYS, message: { text: 'Meet me at noon.' } },
  draw,
);

async function encrypt(state: State, job: Job): Promise<Outcome<State>> {
  const { message } = state;
  const key = chosenKeys(state)?.publicKey as KemPublicKey;
  const start = performance.now();
  const file = message.file
    ? new File(
        [await (await import('../crypto/age.js')).encryptFile(key, message.file, job)],
        `${message.file.name}.age`,
      )
    : new File([seal(key, await readPart(contentOf(message)))], 'message.txt.sealed');
  const format = message.file ? 'age' : 'seal';
  const origin = `made for key ${state.chosenKey + 1} from ${nameOf(message)}`;
  const ciphertext = {
    file,
    format,
    origin,
    message,
    preview: await readPart(file, 0, PREVIEW_BYTES),
  } as const;
  return { changes: { ciphertext }, text: `Encrypted with ${format} in ${since(start)}.` };
}

async function decrypt(state: State, job: Job): Promise<Outcome<State>> {
  const key = chosenKeys(state)?.privateKey as KemPrivateKey;
  const { file, format } = state.ciphertext as Ciphertext;
  const age = format === 'age' ? await import('../crypto/age.js') : undefined;
  const start = performance.now();
  let content;
  try {
    content = age ? await age.decryptFile(key, file, job) : open(key, await readPart(file));
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    return { text: `Refused: ${file.name} was changed, or is for another key.`, tone: 'bad' };
  }
  const plain = new File([content], file.name.replace(/\.(age|sealed)$/, ''));
  const decrypted = { file: plain, text: age ? '' : await plain.text() };
  return {
    changes: { decrypted },
    text: `Decrypted in ${since(start)}. Not a byte was changed.`,
    tone: 'good',
  };
}

async function toggleByte(state: State): Promise<Outcome<State>> {
  const sound = state.ciphertext as Ciphertext;
  if (sound.before)
    return { changes: { ciphertext: sound.before.ciphertext }, text: 'The byte is as it was.' };
  const place = Math.floor(Math.random() * sound.file.size);
  const start = place - (place % PREVIEW_BYTES);
  const before = { ciphertext: sound, preview: await readPart(sound.file, start, PREVIEW_BYTES) };
  const preview = before.preview.map((byte, index) => (start + index === place ? byte ^ 1 : byte));
  const parts = [sound.file.slice(0, start), preview, sound.file.slice(start + preview.length)];
  const ciphertext = { ...sound, file: new File(parts, sound.file.name), preview, before };
  return {
    changes: { ciphertext },
    text: `Byte ${place.toLocaleString('en')} is changed. Now try to decrypt.`,
  };
}

async function loadCiphertext(file: File): Promise<Outcome<State>> {
  const preview = await readPart(file, 0, PREVIEW_BYTES);
  const format = new TextDecoder().decode(preview).startsWith(AGE_HEADER) ? 'age' : 'seal';
  if (
    format === 'seal' &&
    (file.size < xWing.sizes.ciphertext + TAG_BYTES || file.size > MAX_SEALED_BYTES)
  ) {
    throw new Error(
      `${file.name} is not a ciphertext. Load a binary .age file, or a .sealed file that this panel saved.`,
    );
  }
  return { changes: { ciphertext: { file, format, preview, origin: `from ${file.name}` } } };
}

const generate = wireKeys(
  {
    id: 'encrypt',
    schemes: [xWing],
    wanted: 'an X-Wing key, as this panel saves it',
    chosenScheme: () => xWing,
  },
  panel,
  OUTDATED,
);
const saveFile = (file: File | undefined): void => {
  if (file) save(file.name, file);
};
onMessage('encrypt', (message) => {
  panel.change({ message });
});
onFile('load-encrypted', (file) => {
  panel.run(`Reading ${file.name}…`, () => loadCiphertext(file), OUTDATED);
});
onClicks({
  'encrypt-message': () => {
    panel.run('Encrypting…', encrypt, OUTDATED);
  },
  'decrypt-message': () => {
    panel.run('Decrypting…', decrypt, OUTDATED);
  },
  'change-byte': () => {
    panel.run('Changing…', toggleByte, OUTDATED);
  },
  'save-encrypted': () => {
    saveFile(panel.state.ciphertext?.file);
  },
  'save-decrypted': () => {
    saveFile(panel.state.decrypted?.file);
  },
});
generate();
