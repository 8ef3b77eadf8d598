import type { Ring } from 'pq-simd/rings';
import { sourceOf } from '../crypto/papers.js';
import { bars, chartCard } from '../ui/chart.js';
import { button, offer, onClicks, select, show } from '../ui/dom.js';
import { formatNumber } from '../ui/format.js';
import { Panel, type Job, type Outcome } from '../ui/panel.js';
import { ask } from '../workers/channel.js';
import type { Race } from '../workers/multipliers.js';

interface State {
  readonly ring?: Ring;
  readonly race?: Race | undefined;
}

/** A scheme uses its ring's first strategy. The Fermat ring is no scheme's. */
const shippedIn = ({ name, strategies }: Ring): string | undefined =>
  name === 'Fermat' ? undefined : strategies[0];

const ranking = ({ times }: Race): [string, number][] =>
  Object.entries(times).toSorted((a, b) => a[1] - b[1]);

function modulusOf({ n, xToTheN }: Ring): string {
  if (xToTheN.length > 1) return `x^${n} − x − 1`;
  return `x^${n} ${xToTheN[0] === 1 ? '−' : '+'} 1`;
}

function chart(ring: Ring, race: Race): HTMLElement {
  const all = ranking(race).map(([name, value]) => ({
    name: name === shippedIn(ring) ? `${name} (ships)` : name,
    value,
    figure: `${formatNumber(value)} µs`,
    kind: 'wasm' as const,
    note: sourceOf(ring.name, name),
  }));
  return chartCard(
    `${ring.name}: time for each product`,
    bars('Checking and copying the factors is included.', all),
  );
}

function draw({ ring, race }: State): void {
  select('ring').value = ring?.name ?? '';
  button('race').disabled = !ring;
  show('ring-facts', ring ? `Modulo ${ring.q.toLocaleString('en')} and ${modulusOf(ring)}` : '');
  show('race-chart', ...(ring && race ? [chart(ring, race)] : []));
}

const panel = new Panel<State>('multipliers', {}, draw);

async function run(state: State, job: Job): Promise<Outcome<State>> {
  const ring = state.ring as Ring;
  const worker = new Worker(new URL('../workers/multipliers.ts', import.meta.url), {
    type: 'module',
  });
  const race = await ask<Race>(worker, ring.name, job);
  const [winner, shipped] = [ranking(race)[0]?.[0] ?? '', shippedIn(ring)];
  const ships = shipped
    ? `${shipped === winner ? 'It' : shipped} is the one that ships.`
    : 'No scheme ships this ring.';
  const text = `All ${ring.strategies.length} strategies agree on ${race.checkedProducts} products. The winner here is ${winner}. ${ships}`;
  return { changes: { race }, text };
}

onClicks({
  race: () => {
    panel.run('Checking, then racing…', run, { race: undefined });
  },
});

panel.load('Loading the rings…', async () => {
  const contested = (await import('pq-simd/rings')).rings.filter(
    ({ strategies }) => strategies.length > 1,
  );
  offer('ring', { 'Rings with rival strategies': contested }, (ring) => {
    panel.change({ ring, race: undefined });
  });
  return { ring: contested[0] as Ring };
});
