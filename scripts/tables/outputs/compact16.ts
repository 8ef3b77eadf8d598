import { cFile, type GeneratedFiles } from '../c-source.js';
import { laneSets } from '../modular.js';

const keptLanes = laneSets(4);

export default {
  'csrc/arith/compact16_tables.c': cFile(['"arith/compact16.h"'], {
    'const uint8_t pqs_compact16_indexes[16][8]': keptLanes.map((lanes) =>
      lanes.length ? lanes.flatMap((lane) => [2 * lane, 2 * lane + 1]) : [0],
    ),
    'const uint8_t pqs_compact16_counts[16]': keptLanes.map((lanes) => lanes.length),
  }),
} satisfies GeneratedFiles;
