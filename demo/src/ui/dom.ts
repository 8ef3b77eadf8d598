// All text goes into the page through text nodes, so a file name or a message is never markup.

export function byId<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`The page has no ${type.name} "${id}".`);
  return element;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function show(id: string, ...content: (Node | string)[]): void {
  byId(id, HTMLElement).replaceChildren(...content);
}

export function showResult(id: string, text: string, tone: 'good' | 'bad' | '' = ''): void {
  Object.assign(byId(id, HTMLElement), { textContent: text, className: `result ${tone}` });
}

/** Fills a list with names, and returns a function that gives the chosen item. */
export function offer<Item extends { readonly name: string }>(
  select: HTMLSelectElement,
  items: readonly Item[],
  chosen: string,
): () => Item {
  select.replaceChildren(
    ...items.map(({ name }) => new Option(name, name, false, name === chosen)),
  );
  return () => items[select.selectedIndex] as Item;
}

/** Makes listeners whose failures appear as a sentence in that panel. */
export function guardFor(panelId: string): (action: () => unknown) => () => void {
  const alert = byId(panelId, HTMLElement).querySelector('.error') as HTMLElement;
  async function attempt(action: () => unknown): Promise<void> {
    alert.textContent = '';
    try {
      await action();
    } catch (error) {
      alert.textContent = error instanceof Error ? error.message : String(error);
    }
  }
  return (action) => () => void attempt(action);
}
