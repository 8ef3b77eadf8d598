import { cFile, type GeneratedFiles } from '../c-source.js';
import { ntt16Ring } from '../ntt16.js';
import { ntt32Ring } from '../ntt32.js';

const Q = 8380417;
const ZETA = 1753;

export default {
  'csrc/mldsa/tables.c': cFile(['"mldsa/parameters.h"'], {
    'const ntt32_ring pqs_mldsa_ring': ntt32Ring(Q, ZETA),
  }),
  // 3 and 7 have order 256 modulo these primes.
  'bench/multipliers/mldsa/tables.c': cFile(['"multipliers/mldsa/challenge.h"'], {
    'const ntt16_ring pqs_ring257': ntt16Ring(257, 3),
    'const ntt16_ring pqs_ring769': ntt16Ring(769, 7),
  }),
} satisfies GeneratedFiles;
