import { comparisons } from '../../../harness/results/compare.js';
import { unique } from '../../../harness/results/select.js';
import { devDependencies, version } from '../../../package.json';
import { bars, chartCard, type Bar } from '../ui/chart.js';
import { button, create, offer, onClicks, select, show } from '../ui/dom.js';
import { save } from '../ui/files.js';
import { formatNumber } from '../ui/format.js';
import { Panel } from '../ui/panel.js';
import type { Timing } from '../workers/benchmark.js';
import { ask } from '../workers/channel.js';

interface State {
  readonly name: string;
  /** Only the chosen scheme's is drawn, but all are saved. */
  readonly timings: Readonly<Record<string, Timing | undefined>>;
}

const named = (...names: string[]): { name: string }[] => names.map((name) => ({ name }));
const CHOICES = {
  'Key exchange': named('X-Wing', 'ML-KEM-512', 'ML-KEM-768', 'ML-KEM-1024'),
  Encryption: named('seal, X-Wing'),
  Signatures: named('ML-DSA-44', 'ML-DSA-65', 'ML-DSA-87'),
};

const PEER_PACKAGES = [
  '@noble/post-quantum',
  '@panva/hpke-noble',
  'hpke',
  'libsodium-wrappers',
] as const;
const KINDS: Readonly<Record<string, Bar['kind']>> = { ours: 'wasm', platform: 'platform' };

function chart(name: string, { rows, groups, withoutHeldKey }: Timing): HTMLElement[] {
  const charts = Object.entries(rows).map(([row, { times }]) =>
    bars(
      row,
      Object.entries(times).map(([library, value]) => ({
        name: library,
        value,
        figure: `${formatNumber(value)} µs`,
        kind: KINDS[groups[library] ?? ''] ?? 'peer',
        note:
          row.includes('held') && withoutHeldKey.includes(library)
            ? 'cannot hold a key'
            : undefined,
      })),
    ),
  );
  const card = chartCard(`${name}: time for each call. Shorter is faster.`, ...charts);
  if (!Object.values(groups).includes('platform')) {
    card.append(
      create('p', { className: 'method' }, 'This browser’s WebCrypto lacks this scheme.'),
    );
  }
  return [card];
}

function draw({ name, timings }: State): void {
  select('benchmark-scheme').value = name;
  show('benchmark-chart', ...(timings[name] ? chart(name, timings[name]) : []));
  button('save-benchmark').disabled = !Object.values(timings).some(Boolean);
}

const panel = new Panel<State>('benchmark', { name: 'ML-KEM-768', timings: {} }, draw);

/** Against the fastest package of each row, and the fastest route through WebCrypto. */
function summarize(name: string, timing: Timing): string {
  const all = Object.values(timing.rows).flatMap((row) => comparisons(timing, row));
  const ranges = unique(all.map(({ peer }) => peer)).map((peer) => {
    const ratios = all.filter((comparison) => comparison.peer === peer).map(({ ratio }) => ratio);
    const ends = unique([Math.min(...ratios).toFixed(1), Math.max(...ratios).toFixed(1)]);
    return `${ends.join(' to ')} times the speed of ${peer}`;
  });
  return `${name} runs here at ${ranges.join(', and ')}.`;
}

function run(): void {
  const { name, timings } = panel.state;
  panel.run(
    `Timing ${name}…`,
    async (_, job) => {
      const worker = new Worker(new URL('../workers/benchmark.ts', import.meta.url), {
        type: 'module',
      });
      const timing = await ask<Timing>(worker, name, job);
      return {
        changes: { timings: { ...timings, [name]: timing } },
        text: summarize(name, timing),
      };
    },
    { timings: { ...timings, [name]: undefined } },
  );
}

function saveResults(): void {
  const peers = Object.fromEntries(PEER_PACKAGES.map((peer) => [peer, devDependencies[peer]]));
  const report = {
    userAgent: navigator.userAgent,
    versions: { 'pq-simd': version, ...peers },
    date: new Date(),
    unit: 'µs',
    suites: panel.state.timings,
  };
  save('pq-simd-benchmark.json', JSON.stringify(report, null, 2));
}

offer('benchmark-scheme', CHOICES, ({ name }) => {
  panel.change({ name });
});
onClicks({ 'run-benchmark': run, 'save-benchmark': saveResults });
panel.change({});
