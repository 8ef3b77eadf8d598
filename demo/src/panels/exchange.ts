import { equalBytes } from '@noble/ciphers/utils.js';
import { xWing, type BareKemPrivateKey } from 'pq-simd';
import type { AnyKem } from '../../../harness/kem/peer.js';
import { measure } from '../../../harness/measure.js';
import { KEMS } from '../crypto/schemes.js';
import { button, offer, onClicks, select, show, showHex } from '../ui/dom.js';
import { formatDuration, formatSize } from '../ui/format.js';
import { Panel, type Outcome } from '../ui/panel.js';

interface Exchange {
  readonly publicKey: Uint8Array;
  readonly privateKey: BareKemPrivateKey;
  readonly ciphertext: Uint8Array;
  readonly sharedSecret: Uint8Array;
  /** µs to generate, encapsulate and decapsulate. */
  readonly times: readonly number[];
}

interface State {
  readonly kem: AnyKem;
  readonly exchange?:
    (Exchange & { readonly delivered: Uint8Array; readonly received: Uint8Array }) | undefined;
}

const GLANCE = { warmUpMs: 15, batchMs: 4, rounds: 3 };

const isFlipped = ({ exchange }: State): boolean => exchange?.delivered !== exchange?.ciphertext;

function draw(state: State): void {
  const { kem, exchange } = state;
  const facts = (bytes: Uint8Array | undefined, step: string, index: number): string =>
    bytes
      ? `${formatSize(bytes.length)} · ${step} in ${formatDuration(exchange?.times[index] ?? NaN)}`
      : 'None yet';
  select('kem').value = kem.name;
  show('public-key-facts', facts(exchange?.publicKey, 'generated', 0));
  show('ciphertext-facts', facts(exchange?.ciphertext, 'encapsulated', 1));
  show('secret-facts', facts(exchange?.sharedSecret, 'decapsulated', 2));
  showHex('public-key', exchange?.publicKey);
  showHex('ciphertext', exchange?.delivered, exchange?.ciphertext);
  showHex('sent-secret', exchange?.sharedSecret);
  showHex('received-secret', exchange?.received, exchange?.sharedSecret);
  button('flip').disabled = !exchange;
  button('flip').ariaPressed = String(isFlipped(state));
}

const panel = new Panel<State>('exchange', { kem: xWing }, draw);

function deliver(exchange: Exchange, flips: boolean): Outcome<State> {
  const { ciphertext, sharedSecret, privateKey } = exchange;
  const bit = Math.floor(Math.random() * 8 * ciphertext.length);
  const delivered = flips
    ? ciphertext.map((byte, index) => (index === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte))
    : ciphertext;
  const received = privateKey.decapsulate(delivered);
  const changes = { exchange: { ...exchange, delivered, received } };
  if (equalBytes(received, sharedSecret))
    return { changes, text: 'The secrets match.', tone: 'good' };
  const cause = flips
    ? ` Bit ${bit} of the ciphertext was flipped, so Alice got an unrelated one.`
    : '';
  return { changes, text: `The secrets differ.${cause}`, tone: 'bad' };
}

function start(kem: AnyKem): void {
  panel.run(
    'Exchanging…',
    async () => {
      const { publicKey, privateKey } = kem.generateKeyPair();
      const bobsCopy = kem.importPublicKey(publicKey.toBytes());
      const sent = bobsCopy.encapsulate();
      const steps = [
        () => kem.generateKeyPair(),
        () => bobsCopy.encapsulate(),
        () => privateKey.decapsulate(sent.ciphertext),
      ];
      const times = await measure(steps, GLANCE);
      return deliver({ publicKey: publicKey.toBytes(), privateKey, ...sent, times }, false);
    },
    { kem, exchange: undefined },
  );
}

offer('kem', KEMS, start);
onClicks({
  'exchange-again': () => {
    start(panel.state.kem);
  },
  flip: () => {
    panel.run('Delivering…', (state) =>
      state.exchange ? deliver(state.exchange, !isFlipped(state)) : {},
    );
  },
});
start(xWing);
