import { NEOVERSE_V2_CAPABILITIES, type Machine } from '../../native/peers/build.js';

export interface Core extends Machine {
  /** The CMake preset whose best level is the one that this core runs. */
  readonly preset: string;
  /** Naming the CPU makes the C library pick the routines that it would there. */
  readonly qemuCpu: string;
  readonly mcaOptions: readonly string[];
  /** More than the reorder buffer holds, so that older instructions have retired. */
  readonly contextInstructions: number;
  /** Rewrites an instruction that llvm-mca prices wrongly as one that it prices rightly. */
  standIn(instruction: string): string;
}

/**
 * The A72 has one vector shifter, but llvm-mca sends plain shifts to either pipeline. Their rounding
 * forms it sends to the shifter alone. A shift that inserts takes two turns there, like SABA.
 */
const onTheShifter = (instruction: string): string =>
  instruction
    .replace(/^(?:shl|[su]shr)\s+(v\S+, v\S+,).*/, 'srshr $1 #1')
    .replace(/^shrn/, 'rshrn')
    .replace(/^(?:sli|sri)\s+(v\d+)\S+, (v\d+).*/, 'saba $1.16b, $2.16b, $2.16b');

export const CORTEX_A72: Core = {
  name: 'Cortex-A72',
  architecture: 'aarch64',
  compiler: ['aarch64-linux-gnu-gcc', '-mcpu=cortex-a72'],
  armCapabilities: 1,
  preset: 'neon',
  qemuCpu: 'cortex-a72',
  mcaOptions: ['-mcpu=cortex-a72'],
  contextInstructions: 160,
  standIn: onTheShifter,
};

export const NEOVERSE_V2: Core = {
  name: 'Neoverse V2',
  architecture: 'aarch64',
  // GCC 12 has no V2, so this tunes for its forerunner.
  compiler: ['aarch64-linux-gnu-gcc', '-march=armv8.4-a+sha3', '-mtune=neoverse-v1'],
  armCapabilities: NEOVERSE_V2_CAPABILITIES,
  preset: 'arm',
  qemuCpu: 'max,sve=off,sme=off',
  mcaOptions: ['-mcpu=neoverse-v2', '-mattr=+sha3,+aes'],
  contextInstructions: 400,
  // llvm-mca has no price for a compare-and-swap, of which a call makes one at most.
  standIn: (instruction) => instruction.replace(/^casalb\s+(\w+), \w+,/, 'ldaxrb $1,'),
};

export const CORES = [CORTEX_A72, NEOVERSE_V2];
