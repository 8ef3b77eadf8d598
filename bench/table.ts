import type { Comparison, RowResult } from './compare.js';

export const formatTime = (time: number): string => time.toFixed(time < 100 ? 1 : 0);

/** A Markdown table whose columns line up. The first holds labels, and the others numbers. */
export function table(rows: readonly (readonly string[])[]): string {
  const [header = [], ...body] = rows;
  const widths = header.map((_, column) =>
    Math.max(3, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: readonly string[]): string => {
    const padded = widths.map((width, column) =>
      (cells[column] ?? '')[column ? 'padStart' : 'padEnd'](width),
    );
    return `| ${padded.join(' | ')} |`;
  };
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (column ? ':' : '-'));
  return [header, rule, ...body].map(line).join('\n');
}

function formatComparison({ ratio, target }: Comparison): string {
  const short = target !== undefined && ratio < target;
  return `${ratio.toFixed(2)}x${short ? ` (short of ${target}x)` : ''}`;
}

export function suiteTable(name: string, results: readonly RowResult[]): string {
  const contenders = [
    ...new Set(results.flatMap(({ timings }) => timings.map((timing) => timing.name))),
  ];
  const groups = [
    ...new Set(results.flatMap(({ comparisons }) => comparisons.map(({ group }) => group))),
  ];
  return table([
    [`${name}, µs`, ...contenders, ...groups.map((group) => `vs ${group}`)],
    ...results.map(({ row, timings, comparisons }) => [
      row,
      ...contenders.map((contender) => {
        const timing = timings.find((candidate) => candidate.name === contender);
        return timing ? formatTime(timing.microseconds) : '';
      }),
      ...groups.map((group) => {
        const comparison = comparisons.find((candidate) => candidate.group === group);
        return comparison ? formatComparison(comparison) : '';
      }),
    ]),
  ]);
}
