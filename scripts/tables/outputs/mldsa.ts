import { cFile, type GeneratedFiles } from '../c-source.js';
import { laneSets, range } from '../modular.js';
import { ntt32Ring } from '../ntt32.js';

const Q = 8380417;
const ZETA = 1753;

// For each set of accepted bytes among four, the indexes that move them to the front as 16-bit
// lanes. An index of 128 gives zero.
const keptLanes = laneSets(4);
const widening = (lanes: number[]): number[] => range(4).flatMap((at) => [lanes[at] ?? 128, 128]);

export default {
  'csrc/mldsa/compaction_tables.h': cFile(['<stdint.h>'], {
    'static const uint8_t KEPT_INDEXES[16][8]': keptLanes.map(widening),
    'static const uint8_t KEPT_COUNTS[16]': keptLanes.map((lanes) => lanes.length),
  }),
  'csrc/mldsa/tables.c': cFile(['"mldsa/parameters.h"'], {
    'const ntt32_ring pqs_mldsa_ring': ntt32Ring(Q, ZETA),
  }),
} satisfies GeneratedFiles;
