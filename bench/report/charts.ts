// Draws SVG charts with ECharts, which needs no DOM for that.
import { init, type EChartsOption } from 'echarts';

export interface Panel {
  readonly title: string;
  readonly categories: readonly string[];
  /** By name, a value for each category. */
  readonly series: Readonly<Record<string, readonly (number | undefined)[]>>;
}

export interface Chart {
  readonly file: string;
  readonly title: string;
  /** Dots stand on a logarithmic axis. */
  readonly style: 'bars' | 'stacked bars' | 'dots';
  readonly format: (value: number) => string;
  /** Side by side, each with its own scale. */
  readonly panels: readonly Panel[];
}

const WIDTH = 900;
const TOP = 96;
// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#999999'];
const SYMBOLS = ['circle', 'rect', 'triangle', 'diamond', 'emptyCircle'];

function heightOf({ style, panels }: Chart): number {
  const heights = panels.map(
    ({ categories, series }) =>
      categories.length * (style === 'bars' ? 13 * Object.keys(series).length + 16 : 28),
  );
  return TOP + Math.max(...heights) + 36;
}

function seriesOf({ style, panels, format }: Chart): EChartsOption['series'] & unknown[] {
  return panels.flatMap((panel, index) =>
    Object.entries(panel.series).map(([name, values], rank) => {
      const common = {
        name,
        data: values.map((value) => value ?? '-'),
        xAxisIndex: index,
        yAxisIndex: index,
      };
      if (style === 'dots')
        return { ...common, type: 'scatter', symbol: SYMBOLS[rank] ?? 'circle', symbolSize: 11 };
      if (style === 'stacked bars') return { ...common, type: 'bar', stack: panel.title };
      const formatter = ({ value }: { value: unknown }): string => format(Number(value));
      return {
        ...common,
        type: 'bar',
        barGap: 0.1,
        barCategoryGap: 16,
        label: { show: true, position: 'right', fontSize: 11, formatter },
      };
    }),
  );
}

export function drawChart(chart: Chart): string {
  const { title, style, panels, format } = chart;
  const width = WIDTH / panels.length;
  const canvas = init(null, null, {
    renderer: 'svg',
    ssr: true,
    width: WIDTH,
    height: heightOf(chart),
  });
  canvas.setOption({
    animation: false,
    backgroundColor: '#fff',
    color: COLOURS,
    textStyle: { fontFamily: 'Helvetica, Arial, sans-serif' },
    title: [
      { text: title, left: 8, top: 6, textStyle: { fontSize: 15 } },
      ...panels.map((panel, index) => ({
        text: panel.title,
        left: index * width + 8,
        top: TOP - 28,
        textStyle: { fontSize: 13 },
      })),
    ],
    legend: { left: 8, top: 36, itemWidth: 14, itemGap: 30 },
    grid: panels.map((_, index) => ({
      left: index * width + 160,
      width: width - 200,
      top: TOP,
      bottom: 32,
    })),
    xAxis: panels.map((_, gridIndex) => ({
      gridIndex,
      ...(style === 'dots' ? { type: 'log', logBase: 2 } : { type: 'value', splitNumber: 3 }),
      axisLabel: {
        formatter: style === 'dots' ? format : (value: number) => value.toLocaleString('en'),
      },
    })),
    yAxis: panels.map(({ categories }, gridIndex) => ({
      gridIndex,
      type: 'category',
      inverse: true,
      data: [...categories],
      splitLine: { show: style === 'dots' },
    })),
    series: seriesOf(chart),
  });
  const svg = canvas.renderToSVGString();
  canvas.dispose();
  return `${svg}\n`;
}

/** Draws a chart into the report's folder, and returns the Markdown that shows it. */
export type Show = (chart: Chart) => string;
