import { BarChart } from 'echarts/charts';
import { GridComponent, LegendComponent } from 'echarts/components';
import { init, use, type EChartsCoreOption } from 'echarts/core';
import { CanvasRenderer } from 'echarts/renderers';
import { create } from './dom.js';
import { formatNumber } from './format.js';

use([BarChart, GridComponent, LegendComponent, CanvasRenderer]);

export interface Chart {
  readonly title: string;
  /** By row, then by series. */
  readonly values: Readonly<Record<string, Readonly<Record<string, number | undefined>>>>;
}

// After the page's accent come Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS = ['#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00'];
const BAR_HEIGHT = 15;

const seriesOf = ({ values }: Chart): string[] => [
  ...new Set(Object.values(values).flatMap(Object.keys)),
];

function optionsFor(chart: Chart, width: number): EChartsCoreOption {
  const style = getComputedStyle(document.documentElement);
  const [text, line] = [style.getPropertyValue('--quiet'), style.getPropertyValue('--line')];
  const labelWidth = Math.min(160, 0.3 * width);
  return {
    animation: false,
    color: [style.getPropertyValue('--accent'), ...COLOURS],
    legend: { top: 8, left: 0, itemWidth: 14, selectedMode: false, textStyle: { color: text } },
    grid: { top: 60, bottom: 8, left: labelWidth + 12, right: 60 },
    xAxis: { type: 'value', max: 'dataMax', show: false },
    yAxis: {
      type: 'category',
      inverse: true,
      data: Object.keys(chart.values),
      axisLine: { lineStyle: { color: line } },
      axisLabel: { color: text, width: labelWidth, overflow: 'break', lineHeight: 14, interval: 0 },
    },
    series: seriesOf(chart).map((name) => ({
      name,
      type: 'bar',
      barWidth: BAR_HEIGHT - 2,
      barGap: '15%',
      data: Object.values(chart.values).map((row) => row[name] ?? '-'),
      label: {
        show: true,
        position: 'right',
        color: text,
        formatter: ({ value }: { value: number }) => formatNumber(value),
      },
    })),
  };
}

/** The same numbers for screen readers, and for copying. */
function tableFor(chart: Chart): HTMLElement {
  const series = seriesOf(chart);
  const header = create(
    'tr',
    {},
    ...['Row', ...series].map((name) => create('th', { scope: 'col' }, name)),
  );
  const rows = Object.entries(chart.values).map(([name, row]) => {
    const cells = series.map((key) =>
      create('td', {}, row[key] === undefined ? '' : formatNumber(row[key])),
    );
    return create('tr', {}, create('th', { scope: 'row' }, name), ...cells);
  });
  const scroller = create(
    'div',
    { className: 'scroller', tabIndex: 0 },
    create('table', {}, header, ...rows),
  );
  return create('details', {}, create('summary', {}, 'Show as a table'), scroller);
}

const drawings = new WeakMap<HTMLElement, AbortController>();

/** Replaces the figure's content, and keeps it in step with the window's width and colour scheme. */
export function drawChart(figure: HTMLElement, chart: Chart): void {
  drawings.get(figure)?.abort();
  const rowCount = Object.keys(chart.values).length;
  figure.hidden = false;

  const holder = create('div', {
    role: 'img',
    ariaLabel: `${chart.title}. A table of its numbers follows.`,
  });
  holder.style.height = `${68 + rowCount * Math.max(58, BAR_HEIGHT * (seriesOf(chart).length + 1))}px`;
  figure.replaceChildren(create('figcaption', {}, chart.title), holder, tableFor(chart));

  const canvas = init(holder);
  function paint(): void {
    canvas.resize();
    canvas.setOption(optionsFor(chart, holder.clientWidth));
  }
  const drawing = new AbortController();
  drawings.set(figure, drawing);
  drawing.signal.addEventListener('abort', () => {
    canvas.dispose();
  });
  addEventListener('resize', paint, { signal: drawing.signal });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', paint, {
    signal: drawing.signal,
  });
  paint();
}
