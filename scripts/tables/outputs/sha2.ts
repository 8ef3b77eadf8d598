import { cFile, type GeneratedFiles } from '../c-source.js';
import { range } from '../modular.js';

const primes = range(410).filter(
  (n) => n > 1 && range(n).every((divisor) => divisor < 2 || n % divisor),
);

/** The first 64 bits of the fractional part of a root (FIPS 180-4, sections 4.2.3 and 5.3.5). */
function rootFraction(prime: number, degree: bigint): string {
  let root = 0n;
  for (let bit = 1n << 68n; bit > 0n; bit >>= 1n) {
    if ((root | bit) ** degree <= BigInt(prime) << (64n * degree)) root |= bit;
  }
  return `0x${BigInt.asUintN(64, root).toString(16).padStart(16, '0')}`;
}

export default {
  'csrc/hash/sha2_tables.h': cFile(['<stdint.h>'], {
    'static const uint64_t SHA2_INITIAL_STATE[8]': primes
      .slice(0, 8)
      .map((p) => rootFraction(p, 2n)),
    'static const uint64_t SHA2_ROUND_CONSTANTS[80]': primes.map((p) => rootFraction(p, 3n)),
  }),
} satisfies GeneratedFiles;
