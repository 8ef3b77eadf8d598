// All text goes into the page through text nodes, so a file name or a message is never markup.
import { bytesToHex } from '@noble/hashes/utils.js';

export type Content = Node | string;

export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`The page has no ${type.name} "${id}".`);
  return element;
}

export const button = (id: string): HTMLButtonElement => byId(id, HTMLButtonElement);
export const select = (id: string): HTMLSelectElement => byId(id, HTMLSelectElement);

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Content[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function show(id: string, ...content: Content[]): void {
  byId(id, HTMLElement).replaceChildren(...content);
}

/** Shows hex, and marks and scrolls to the bytes that differ from `original`. */
export function showHex(id: string, bytes: Uint8Array = new Uint8Array(), original = bytes): void {
  const view = byId(id, HTMLElement);
  view.replaceChildren(
    ...(bytes === original
      ? [bytesToHex(bytes)]
      : Array.from(bytes, (byte, index) => {
          const hex = bytesToHex(Uint8Array.of(byte));
          return byte === original[index] ? hex : create('mark', {}, hex);
        })),
  );
  view.scrollTop = (view.querySelector('mark')?.offsetTop ?? 0) - view.clientHeight / 2;
}

/** Fills a list with items under headings. */
export function offer<Item extends { readonly name: string }>(
  id: string,
  groups: Readonly<Record<string, readonly Item[]>>,
  onChosen: (item: Item) => void,
): void {
  const list = select(id);
  list.replaceChildren(
    ...Object.entries(groups).map(([label, items]) =>
      create('optgroup', { label }, ...items.map(({ name }) => new Option(name))),
    ),
  );
  list.addEventListener('change', () => {
    onChosen(Object.values(groups).flat()[list.selectedIndex] as Item);
  });
}

/** By the button's id. */
export function onClicks(actions: Readonly<Record<string, () => void>>): void {
  for (const [id, action] of Object.entries(actions)) button(id).addEventListener('click', action);
}
