// Where each multiplier comes from. docs/arithmetic/README.md has the sections.

const NEON_NTT = 'Becker et al., Neon NTT';
const UNFRIENDLY = 'Chung et al., NTT Multiplication for NTT-unfriendly Rings';
const WITHOUT_POWERFUL =
  'Hwang, Kim and Seo, Multiplying Polynomials without Powerful Multiplication Instructions';
const FAST_NEON = 'Nguyen and Gaj, Fast NEON-Based Multiplication';
const NTRU_PRIME = 'Hwang, Liu and Yang, Vectorized Polynomial Multipliers: NTRU Prime';

/** The first pattern that matches "ring: strategy" decides. */
const SOURCES: readonly (readonly [RegExp, string])[] = [
  [/: (Barrett|Montgomery)|^Saber: 32-bit/, NEON_NTT],
  [/NTT/, UNFRIENDLY],
  [/approximate|Plantard|Fermat transform|Nussbaumer|Toeplitz Toom-4/, WITHOUT_POWERFUL],
  [/64 reductions|Toom/, FAST_NEON],
  [/Good-/, NTRU_PRIME],
  [/truncated Rader/, 'Hwang’s later work, after the five papers'],
];

export const sourceOf = (ring: string, strategy: string): string =>
  SOURCES.find(([pattern]) => pattern.test(`${ring}: ${strategy}`))?.[1] ??
  'From none of the papers';
