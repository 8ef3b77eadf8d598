// Real numbers in fixed point, with far more bits than any table keeps.

export const ONE = 1n << 256n;

export const times = (a: bigint, b: bigint): bigint => (a * b) / ONE;
export const over = (a: bigint, b: bigint): bigint => (a * ONE) / b;

/** The terms x^k / k! of the exponential series, until they vanish. */
function seriesTerms(x: bigint): bigint[] {
  const terms = [];
  for (let term = ONE, k = 1n; term !== 0n; term = times(term, x) / k++) terms.push(term);
  return terms;
}

export const sum = (values: readonly bigint[]): bigint => values.reduce((a, b) => a + b, 0n);

export const exp = (x: bigint): bigint => (x < 0n ? over(ONE, exp(-x)) : sum(seriesTerms(x)));

export function cosAndSin(x: bigint): [bigint, bigint] {
  const signed = seriesTerms(x).map((term, k) => (k % 4 < 2 ? term : -term));
  const part = (parity: number): bigint => sum(signed.filter((_, k) => k % 2 === parity));
  return [part(0), part(1)];
}

/** x + sin x converges on pi, with three times as many right bits at each step. */
export const PI = [1, 2, 3, 4, 5].reduce((x) => x + cosAndSin(x)[1], 3n * ONE);

/** The nearest double. */
export const toDouble = (x: bigint): number => Number(x) / Number(ONE);
