import { cFile, type GeneratedFiles } from '../c-source.js';
import { range } from '../modular.js';

/** FIPS 202, algorithm 2. */
function rhoOffsets(): number[] {
  const offsets = range(25).fill(0);
  let [x, y] = [1, 0];
  for (const t of range(24)) {
    offsets[x + 5 * y] = (((t + 1) * (t + 2)) / 2) % 64;
    [x, y] = [y, (2 * x + 3 * y) % 5];
  }
  return offsets;
}

/** FIPS 202, algorithms 5 and 6: the output of the LFSR x^8 + x^6 + x^5 + x^4 + 1. */
function roundConstants(): string[] {
  let register = 1;
  return range(24).map(() => {
    let constant = 0n;
    for (const j of range(7)) {
      constant |= BigInt(register & 1) << BigInt(2 ** j - 1);
      register = (register << 1) ^ (register & 0x80 ? 0x171 : 0);
    }
    return `0x${constant.toString(16).padStart(16, '0')}`;
  });
}

export default {
  'csrc/hash/keccak_tables.h': cFile(['<stdint.h>'], {
    'static const uint8_t RHO_OFFSETS[25]': rhoOffsets(),
    'static const uint64_t ROUND_CONSTANTS[24]': roundConstants(),
  }),
} satisfies GeneratedFiles;
