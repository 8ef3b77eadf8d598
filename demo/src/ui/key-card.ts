// The card that makes, loads and saves keys. Its elements' ids start with the panel's.
import { keyFileOf, readKeyFile, type Keys, type KeyScheme } from '../crypto/key-files.js';
import { button, onClicks, select } from './dom.js';
import { onFile, save } from './files.js';
import type { Outcome, Panel } from './panel.js';

export interface KeyState {
  /** Every key that was made or loaded stays, since the user may not have saved it. */
  readonly keys: readonly Keys[];
  readonly chosenKey: number;
}

export const NO_KEYS: KeyState = { keys: [], chosenKey: -1 };

export const chosenKeys = ({ keys, chosenKey }: KeyState): Keys | undefined => keys[chosenKey];

const withKeys = ({ keys }: KeyState, added: Keys): Outcome<KeyState> => ({
  changes: { keys: [...keys, added], chosenKey: keys.length },
});

export function drawKeys(id: string, state: KeyState): void {
  const options = state.keys.map(
    ({ scheme, privateKey, origin }, index) =>
      new Option(
        `${index + 1}. ${scheme.name} ${privateKey ? 'key pair' : 'public key'}, ${origin}`,
      ),
  );
  select(`${id}-keys`).replaceChildren(...options);
  select(`${id}-keys`).selectedIndex = state.chosenKey;
  button(`${id}-save-public`).disabled = !chosenKeys(state);
  button(`${id}-save-private`).disabled = !chosenKeys(state)?.privateKey;
}

export interface KeyCard {
  readonly id: string;
  readonly schemes: readonly KeyScheme[];
  /** Ends the sentence "Load …". */
  readonly wanted: string;
  readonly chosenScheme: () => KeyScheme;
}

/** Returns the action of the "New key pair" button. `outdated` is what a change of key undoes. */
export function wireKeys<State extends KeyState>(
  { id, schemes, wanted, chosenScheme }: KeyCard,
  panel: Panel<State>,
  outdated: Partial<State> = {},
): (changes?: Partial<State>) => void {
  function generate(changes: Partial<State> = {}): void {
    panel.run(
      'Making a key pair…',
      (state) => {
        const scheme = chosenScheme();
        return withKeys(state, {
          scheme,
          ...scheme.generateKeyPair(),
          origin: 'made here',
        }) as Outcome<State>;
      },
      { ...outdated, ...changes },
    );
  }
  function saveKey(type: 'publicKey' | 'privateKey'): void {
    const key = chosenKeys(panel.state)?.[type];
    if (key) save(...keyFileOf(key));
  }
  onClicks({
    [`${id}-new-key`]: () => {
      generate();
    },
    [`${id}-save-public`]: () => {
      saveKey('publicKey');
    },
    [`${id}-save-private`]: () => {
      saveKey('privateKey');
    },
  });
  select(`${id}-keys`).addEventListener('change', () => {
    panel.change({ ...outdated, chosenKey: select(`${id}-keys`).selectedIndex });
  });
  onFile(`${id}-load-key`, (file) => {
    panel.run(
      `Reading ${file.name}…`,
      async (state) =>
        withKeys(
          state,
          await readKeyFile(file, [chosenScheme(), ...schemes], wanted),
        ) as Outcome<State>,
      outdated,
    );
  });
  return generate;
}
