const arm = (cpu) => ({ preset: 'arm', emulator: ['qemu-aarch64', '-cpu', cpu] });
const x86 = (cpu) => ({ preset: 'native', emulator: ['qemu-x86_64', '-cpu', cpu] });

/** An emulated processor for each level of the default builds. */
export const PROCESSORS = [
  { name: 'AArch64 with SHA-3', ...arm('max,sve=off,sme=off,pauth=off') },
  { name: 'AArch64 without SHA-3', ...arm('cortex-a72'), lowerLevel: 'neon' },
  ...(process.arch === 'x64'
    ? [
        { name: 'x86-64 with AVX2', ...x86('max') },
        { name: 'x86-64 without AVX2 or AES', ...x86('Nehalem'), lowerLevel: 'sse4' },
        { name: 'x86-64 with only SSE2', ...x86('qemu64'), lowerLevel: 'portable' },
      ]
    : []),
];
