// The README's figures, which stand between two comments in it.
import { comparisons, ourTime } from '../../harness/results/compare.js';
import type { Report } from '../../harness/results/report.js';
import { enginesOf, FLAGSHIPS, suitesNamed } from '../../harness/results/select.js';
import { blocks, grid, noted, time, times } from './markdown.js';

const FIGURES = /(?<=<!-- figures: npm run report -->\n).*(?=<!-- end of figures -->)/s;

export function withFigures(readme: string, report: Report): string {
  const [engine] = enginesOf(report);
  if (!engine) return readme;
  const rows = suitesNamed(engine, [
    ...FLAGSHIPS,
    'Falcon-512',
    'SLH-DSA-SHA2-128f',
    'sntrup761',
  ]).map(([scheme, suite]) => {
    const cells = Object.values(suite.rows).map((row) => {
      const npm = comparisons(suite, row).find(({ group }) => group === 'npm');
      return noted(time(ourTime(row)), times(npm?.ratio));
    });
    return [scheme, ...cells.slice(0, 3), cells.slice(3).join(', ')];
  });
  const sizes = (report.bundles ?? [])
    .filter(({ from, imported }) => from.startsWith('pq-simd') && imported !== '*')
    .map(({ imported, gzipped }) => `\`{ ${imported} }\` ${(gzipped / 1000).toFixed(1)} kB`);
  const figures = blocks(
    `µs for one call on ${engine.name} (${engine.machine}), and our speed against the fastest npm package in the same run. A held key is one that has been used before.`,
    grid(
      [
        '',
        'Key generation',
        'Encapsulate or sign',
        'Decapsulate or verify',
        'Both, with a held key',
      ],
      rows,
    ),
    `Gzipped bundles, WebAssembly included: ${sizes.join('; ')}.`,
  );
  return readme.replace(FIGURES, () => `\n${figures}\n\n`);
}
