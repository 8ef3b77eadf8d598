// Draws the benchmark pages and their charts from the report. It measures nothing.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { drawChart, type Show } from './charts.js';
import { writeFormatted } from '../../scripts/write-formatted.js';
import { blocks } from './markdown.js';
import { allFigures, sealing } from './sections/figures.js';
import { floors } from './sections/floors.js';
import { footprint } from './sections/footprint.js';
import { headline } from './sections/headline.js';
import { kernels, multipliers } from './sections/kernels.js';
import { method, noiseWarning } from './sections/method.js';
import { nativeSummary, nativeTables } from './sections/native.js';
import { neonEstimates } from './sections/neon.js';
import { acrossEngines, schemes } from './sections/schemes.js';
import { enginesOf } from '../../harness/results/select.js';
import type { Report } from '../../harness/results/report.js';

const CHARTS = 'benchmark-charts';

export async function render(report: Report, folder: string): Promise<void> {
  const engines = enginesOf(report);
  const [first] = engines;
  if (!first) {
    console.error('No engine has been timed yet, so there is no page to draw.');
    return;
  }
  rmSync(join(folder, CHARTS), { recursive: true, force: true });
  mkdirSync(join(folder, CHARTS));
  const show: Show = (chart) => {
    const panels = chart.panels.filter(({ categories }) => categories.length > 0);
    if (panels.length === 0) return '';
    const path = `${CHARTS}/${chart.file}.svg`;
    writeFileSync(join(folder, path), drawChart({ ...chart, panels }));
    return `![${chart.title}](${path})`;
  };

  const pages = {
    'benchmarks.md': blocks(
      '# Benchmarks',
      noiseWarning(engines),
      headline(first, show),
      '`npm run report` makes this page. [Method](#method) gives the machine and the rules, and [the full tables](benchmark-tables.md) have every peer, engine and kernel, and the estimates for Arm.',
      schemes(first, show),
      acrossEngines(engines),
      sealing(report, first),
      nativeSummary(report),
      footprint(report),
      method(engines),
    ),
    'benchmark-tables.md': blocks(
      '# Benchmark tables',
      '`npm run report` makes this page. [Benchmarks](benchmarks.md) has the summary and the method.',
      multipliers(report),
      floors(report, first, show),
      nativeTables(report),
      neonEstimates(report, show),
      kernels(report),
      allFigures(report),
    ),
  };
  for (const [name, page] of Object.entries(pages)) {
    await writeFormatted(join(folder, name), page);
    console.error(`Wrote ${join(folder, name)}`);
  }
}
