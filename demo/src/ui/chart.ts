// Bars as plain elements, so that labels wrap, figures are never cut, and screen readers get both.
import { create } from './dom.js';

export interface Bar {
  readonly name: string;
  readonly value: number;
  readonly figure: string;
  /** Picks the colour, which means the same in every panel. */
  readonly kind: 'wasm' | 'native' | 'peer' | 'platform';
  readonly isEstimate?: boolean;
  readonly note?: string | undefined;
}

/** Bars on one scale. */
export function bars(title: string, all: readonly Bar[]): HTMLElement {
  const longest = Math.max(...all.map(({ value }) => value));
  const items = all.map(({ name, value, figure, kind, isEstimate, note }) => {
    const bar = create('span', { className: `bar ${kind}${isEstimate ? ' estimate' : ''}` });
    bar.style.width = `${(100 * value) / longest}%`;
    const label = create('span', {}, name, ...(note ? [' ', create('small', {}, note)] : []));
    return create('li', {}, label, ' ', create('b', {}, figure), bar);
  });
  return create('figure', {}, create('figcaption', {}, title), create('ul', {}, ...items));
}

/** Charts side by side, as far as they fit. */
export const chartCard = (title: string, ...charts: HTMLElement[]): HTMLElement =>
  create(
    'div',
    { className: 'card' },
    create('h3', {}, title),
    create('div', { className: 'charts' }, ...charts),
  );
