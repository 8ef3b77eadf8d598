// Cycles that other people measured on real Arm cores.
import { NEON_NTT, type PublishedRow } from '../../harness/results/native.js';

const NGUYEN_GAJ = 'Nguyen and Gaj';
const NTRU_PRIME_PAPER = 'Good-Rader-Bruun';
const NTRU_RECORDS = 'NTRU records';

const KEM = ['keygen', 'encapsulate', 'decapsulate'];
const SIGNATURE = ['keygen', 'sign', 'verify'];

const figures = (
  implementation: string,
  source: string,
  rows: readonly string[],
  groups: Readonly<Record<string, readonly number[]>>,
): PublishedRow[] =>
  Object.entries(groups).flatMap(([group, values]) =>
    values.map((value, index) => ({
      implementation,
      source,
      group,
      row: rows[index] ?? '',
      value,
    })),
  );

const neonNtt = (table: number): string =>
  `Becker, Hwang, Kannwischer, Yang, Yang: Neon NTT, Table ${table}`;

const nguyenGaj = (table: number): string =>
  `Nguyen, Gaj: Fast NEON-Based Multiplication, Table ${table}`;

const saberRows = (strategy: string): string[] =>
  [
    'matrix-vector, l = 2',
    'matrix-vector, l = 3',
    'inner product, l = 3',
    'matrix-vector, l = 4',
  ].map((what) => `${what}: ${strategy}`);

const ON_CORTEX_A72: readonly PublishedRow[] = [
  ...figures(NEON_NTT, neonNtt(6), KEM, {
    Kyber512: [62_459, 80_710, 76_443],
    Kyber768: [99_201, 127_453, 120_665],
    Kyber1024: [156_694, 192_280, 184_161],
    LightSaber: [64_181, 87_272, 92_813],
    Saber: [109_192, 140_103, 147_925],
    FireSaber: [175_104, 211_382, 222_317],
  }),
  // The paper's signing figures are medians, which lie below the means that the model gives.
  ...figures(NEON_NTT, neonNtt(6), SIGNATURE, {
    Dilithium2: [269_724, 649_230, 272_824],
    Dilithium3: [515_776, 1_089_387, 447_460],
    Dilithium5: [782_752, 1_436_988, 764_886],
  }),
  ...figures(NEON_NTT, neonNtt(4), ['NTT', 'dot product, k = 3', 'inverse NTT'], {
    'kernels/mlkem': [1200, 952, 1338],
  }),
  ...figures(NEON_NTT, neonNtt(4), ['NTT', 'dot product, l = 5', 'inverse NTT'], {
    'kernels/mldsa': [2241, 1378, 2821],
  }),
  ...figures(NEON_NTT, neonNtt(4), ['32-bit NTT', '32-bit inverse NTT'], {
    'kernels/saber': [1529, 1896],
  }),
  ...figures(NEON_NTT, neonNtt(5), saberRows('32-bit NTT'), {
    'kernels/saber': [18_149, 35_730, 15_452, 56_109],
  }),
  ...figures(NGUYEN_GAJ, nguyenGaj(4), saberRows('Toom-4'), {
    'kernels/saber': [40_200, 81_000, 25_000],
  }),
  ...figures(NGUYEN_GAJ, nguyenGaj(4), saberRows('two 16-bit NTTs'), {
    'kernels/saber': [37_000, 71_300, 31_500],
  }),
  ...figures(
    NGUYEN_GAJ,
    nguyenGaj(4),
    [677, 701, 821].map((n) => `ntru_ring${n}: Toom-Cook chain`),
    { 'kernels/rings': [55_000, 70_100, 83_500] },
  ),
  ...figures(NGUYEN_GAJ, nguyenGaj(3), ['NTT', 'inverse NTT'], { 'kernels/mlkem': [1473, 1661] }),
  ...figures(
    'NTRU Prime multipliers',
    'Hwang, Liu, Yang: Vectorized Polynomial Multipliers, NTRU Prime, Table 3',
    ['Good-Thomas', 'Good-Rader-Bruun', 'Good-Schoenhage-Bruun'].map(
      (name) => `ntru_prime_ring761: ${name}`,
    ),
    { 'kernels/rings': [47_696, 39_788, 50_398] },
  ),
  ...figures(NEON_NTT, neonNtt(5), ['matrix-vector, 6 x 5'], { 'kernels/mldsa': [38_107] }),
  ...figures(NEON_NTT, neonNtt(5), ['matrix-vector, k = 3'], { 'kernels/mlkem': [11_077] }),
  ...figures(
    NTRU_PRIME_PAPER,
    'Hwang, Liu, Yang: Vectorized Polynomial Multipliers, NTRU Prime, Table 7, less randombytes',
    KEM,
    {
      sntrup761: [6_333_403 - 86_932, 147_977 - 45_109, 158_233],
      ntrulpr761: [260_606 - 44_713, 412_629, 461_250],
    },
  ),
  ...figures(NTRU_RECORDS, "ePrint 2023/1637; key generation from Hwang's dissertation", KEM, {
    ntruhps2048677: [840_025, 79_213, 120_208],
    ntruhrss701: [895_154, 59_625, 142_174],
  }),
  ...figures('mlkem-native', "mlkem-native's benchmark on a Raspberry Pi 4", KEM, {
    'ML-KEM-768': [87_126, 95_801, 119_756],
  }),
  ...figures(
    'mldsa-native',
    "mldsa-native's benchmark on a Raspberry Pi 4, at d40dbe6",
    SIGNATURE,
    {
      'ML-DSA-44': [213_490, 588_201, 211_859],
      'ML-DSA-65': [372_101, 960_384, 354_607],
      'ML-DSA-87': [629_037, 1_294_204, 608_001],
    },
  ),
];

const ON_NEOVERSE_V2 = figures(
  'mlkem-native',
  "mlkem-native's benchmark on Graviton 4, to the nearest thousand",
  KEM,
  { 'ML-KEM-768': [30_000, 33_000, 42_000] },
);

export const PUBLISHED: Readonly<Record<string, readonly PublishedRow[]>> = {
  'Cortex-A72': ON_CORTEX_A72,
  'Neoverse V2': ON_NEOVERSE_V2,
};

/** We have no model of this core, so these stand alone. */
export const ON_APPLE_M1: readonly PublishedRow[] = [
  ...figures(NEON_NTT, neonNtt(6), KEM, {
    Kyber768: [23_756, 36_284, 31_047],
    Saber: [32_865, 44_917, 44_074],
  }),
  ...figures(NEON_NTT, neonNtt(6), SIGNATURE, { Dilithium3: [152_435, 365_248, 104_821] }),
  ...figures(NGUYEN_GAJ, nguyenGaj(6), KEM.slice(1), {
    Kyber768: [49_200, 45_700],
    Saber: [59_900, 58_000],
    ntruhps2048677: [60_100, 54_600],
    ntruhrss701: [22_800, 60_800],
  }),
];
