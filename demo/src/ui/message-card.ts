// The card that holds typed text or a file. Its elements' ids start with the panel's.
import { button, byId, onClicks, show } from './dom.js';
import { onFile } from './files.js';
import { formatSize } from './format.js';

export interface Message {
  readonly text: string;
  /** It stands in for the text while it is there. */
  readonly file?: File;
}

export const contentOf = ({ text, file }: Message): Blob => file ?? new Blob([text]);
export const nameOf = ({ file }: Message): string => file?.name ?? 'the typed text';

export function drawMessage(id: string, message: Message): void {
  const area = byId(`${id}-text`, HTMLTextAreaElement);
  if (area.value !== message.text) area.value = message.text;
  area.hidden = message.file !== undefined;
  button(`${id}-use-text`).hidden = !message.file;
  show(
    `${id}-message-facts`,
    `${message.file?.name ?? 'Typed text'} · ${formatSize(contentOf(message).size)}`,
  );
}

export function onMessage(id: string, listener: (message: Message) => void): void {
  const area = byId(`${id}-text`, HTMLTextAreaElement);
  const useText = (): void => {
    listener({ text: area.value });
    area.focus();
  };
  area.addEventListener('input', useText);
  onClicks({ [`${id}-use-text`]: useText });
  onFile(`${id}-load-message`, (file) => {
    listener({ text: area.value, file });
  });
}
