export const formatNumber = (value: number): string =>
  value.toLocaleString(
    'en',
    value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

export const formatSize = (bytes: number): string =>
  `${bytes.toLocaleString('en')} ${bytes === 1 ? 'byte' : 'bytes'}`;

export function formatDuration(microseconds: number): string {
  if (microseconds < 1e3) return `${formatNumber(microseconds)} µs`;
  return microseconds < 1e6
    ? `${formatNumber(microseconds / 1e3)} ms`
    : `${formatNumber(microseconds / 1e6)} s`;
}

export const since = (start: number): string => formatDuration(1000 * (performance.now() - start));
