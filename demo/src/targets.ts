import { ourTime } from '../../harness/results/compare.js';
import { enginesOf, suitesOf, unique } from '../../harness/results/select.js';
import type { Report } from '../../harness/results/report.js';
import type { Chart } from './ui/chart.js';
import { byId, guardFor, offer, show } from './ui/dom.js';

const KERNELS = 'kernels/';

const guard = guardFor('targets');
const groupList = byId('report-group', HTMLSelectElement);

function byRow(
  entries: readonly (readonly [row: string, series: string, value: number])[],
): Chart['values'] {
  const values: Record<string, Record<string, number>> = {};
  for (const [row, series, value] of entries) (values[row] ??= {})[series] = value;
  return values;
}

function wasmChart(report: Report, group: string): Chart {
  const isKernels = group.startsWith(KERNELS);
  const entries = enginesOf(report).flatMap(({ name, suites, kernels }) =>
    isKernels
      ? Object.entries(kernels?.[group.slice(KERNELS.length)] ?? {}).map(
          ([row, time]) => [row, name, time] as const,
        )
      : Object.entries(suites?.[group]?.rows ?? {}).map(
          ([row, result]) => [row, name, ourTime(result)] as const,
        ),
  );
  return { title: `WebAssembly: measured ${isKernels ? 'ns' : 'µs'}`, values: byRow(entries) };
}

function neonChart({ estimates }: Report, group: string): Chart {
  const neon = estimates?.[0];
  const rows = neon?.rows.filter((row) => row.group === group) ?? [];
  return {
    title: 'Neon: estimated Cortex-A72 cycles',
    values: byRow(rows.map(({ row, implementation, value }) => [row, implementation, value])),
  };
}

async function start(): Promise<void> {
  const [{ default: json }, { drawChart }] = await Promise.all([
    import('../../docs/report.json'),
    import('./ui/chart.js'),
  ]);
  const report = json as unknown as Report;
  const engines = enginesOf(report);
  const names = engines.flatMap((engine) => [
    ...suitesOf(engine).map(([name]) => name),
    ...Object.keys(engine.kernels ?? {}).map((list) => KERNELS + list),
  ]);
  const onBothTargets = unique(names).filter((name) =>
    report.estimates?.[0]?.rows.some(({ group }) => group === name),
  );
  const chosen = offer(
    groupList,
    onBothTargets.map((name) => ({ name })),
    'ML-KEM-768',
  );

  function draw(): void {
    drawChart(byId('wasm-chart', HTMLElement), wasmChart(report, chosen().name));
    drawChart(byId('neon-chart', HTMLElement), neonChart(report, chosen().name));
  }
  show('report-machine', unique(engines.map(({ machine }) => machine)).join(' and '));
  groupList.addEventListener('change', guard(draw));
  draw();
}

guard(start)();
