import { cFile, type GeneratedFiles } from '../c-source.js';
import { ntt32Ring } from '../ntt32.js';

const Q = 8380417;
const ZETA = 1753;

export default {
  'csrc/mldsa/tables.c': cFile(['"mldsa/parameters.h"'], {
    'const ntt32_ring pqs_mldsa_ring': ntt32Ring(Q, ZETA),
  }),
} satisfies GeneratedFiles;
