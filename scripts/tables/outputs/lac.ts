import { bchCode } from '../bch.js';
import { cFile, type GeneratedFiles } from '../c-source.js';
import { factor16, modulus16 } from '../lanes.js';
import { invert } from '../modular.js';
import { ntt16Ring } from '../ntt16.js';

export default {
  'csrc/lac/tables.c': cFile(['"lac/multiply.h"'], {
    // 3 and 7 have order 256.
    'const ntt16_ring pqs_lac_rings[LAC_PRIMES]': [ntt16Ring(257, 3), ntt16Ring(769, 7)],
    'const factor16 pqs_lac_crt_factor': factor16(invert(769, 257), 257),
    'const modulus16 pqs_lac_modulus': modulus16(251),
    'const bch_code pqs_lac128_code': bchCode(0x11d, 8, 16),
    'const bch_code pqs_lac192_code': bchCode(0x211, 8, 32),
    'const bch_code pqs_lac256_code': bchCode(0x211, 20, 32),
  }),
} satisfies GeneratedFiles;
