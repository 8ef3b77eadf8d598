import { cFile, type GeneratedFiles } from '../c-source.js';
import { centred, power, range, reverseBits } from '../modular.js';
import { cosAndSin, exp, ONE, over, PI, sum, toDouble } from '../reals.js';

const Q = 12289;
/** A primitive 2048th root of unity modulo q. */
const PSI = 7;

/**
 * The FFT is the half of a 1024-point tree where x^512 = i. Its node 1 is node 2 there, and so on.
 * Node 0 stands in as the sibling of node 1, which is i times it.
 */
function fftRoot(node: number): number[] {
  const levelStart = 2 ** (31 - Math.clz32(node));
  const turns = node === 0 ? -256 : reverseBits(node + levelStart, 10);
  return cosAndSin((PI * BigInt(turns)) / 1024n).map(toDouble);
}

const nttRoot = (node: number): number => centred(power(PSI, reverseBits(node, 10), Q), Q);

/** exp(-k^2 / (2 variance)) for k from 0, far into the tail. */
const gaussian = (variance: bigint, count: number): bigint[] =>
  range(count).map((k) => exp(-over(BigInt(k * k) * ONE, 2n * variance)));

const hex = (value: bigint): string => `0x${value.toString(16)}`;

// The half-Gaussian with sigma = 1.8205 on 0 to 18. Each chance is rounded down to 72 bits.
const baseWeights = gaussian((18205n ** 2n * ONE) / 10n ** 8n, 19);
const baseChances = baseWeights.map((weight) => (weight << 72n) / sum(baseWeights));
const rcdt = range(18).map((k) => sum(baseChances.slice(k + 1)));

// The Gaussian with sigma = 1.17 sqrt(q / 2048).
const keyWeights = gaussian((117n ** 2n * BigInt(Q) * ONE) / (10n ** 4n * 2048n), 40);
const weightAbove = (k: number): bigint => sum(keyWeights.slice(k + 1));
const outOf63Bits = (part: bigint, whole: bigint): string =>
  hex(((part << 63n) + whole / 2n) / whole);

export default {
  'csrc/falcon/tables.c': cFile(['"falcon/tables.h"'], {
    'const double pqs_falcon_fft_roots[][2]': range(256).map((index) => fftRoot(2 * index)),
    'const int16_t pqs_falcon_ntt_roots[]': [
      ...[1, 2, 4].flatMap((count) => range(8).map((lane) => nttRoot(count + (lane % count)))),
      ...range(1024).slice(8).map(nttRoot),
    ],
    'const uint64_t pqs_falcon_rcdt_high[]': rcdt.map((value) => hex(value >> 32n)),
    'const uint64_t pqs_falcon_rcdt_low[]': rcdt.map((value) => hex(BigInt.asUintN(32, value))),
    'const uint64_t pqs_falcon_key_zero': outOf63Bits(ONE, ONE + 2n * weightAbove(0)),
    'const uint64_t pqs_falcon_key_cdt[]': range(26).map((k) =>
      outOf63Bits(weightAbove(k + 1), weightAbove(0)),
    ),
  }),
} satisfies GeneratedFiles;
