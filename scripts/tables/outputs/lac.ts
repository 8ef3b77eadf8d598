import { bchCode } from '../bch.js';
import { cFile, type GeneratedFiles } from '../c-source.js';
import { factor16, modulus16 } from '../lanes16.js';
import { range } from '../modular.js';

const Q = 251;

export default {
  'csrc/lac/tables.c': cFile(['"lac/multiply.h"'], {
    'const int16_t pqs_lac_power_signs[ORDER_OF_Y + PIECE_N]': range(96).map(
      (i) => (-1) ** Math.floor(i / 32),
    ),
    'const factor16 pqs_lac_scales[2]': [32, 64].map((points) => factor16(-(2 ** 16) / points, Q)),
    'const modulus16 pqs_lac_modulus': modulus16(Q),
    'const bch_code pqs_lac128_code': bchCode(0x11d, 8, 16),
    'const bch_code pqs_lac192_code': bchCode(0x211, 8, 32),
    'const bch_code pqs_lac256_code': bchCode(0x211, 20, 32),
  }),
} satisfies GeneratedFiles;
