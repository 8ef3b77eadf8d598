// A module picks its Keccak by the sign of infinity minus infinity. Adding them instead gives a
// positive result, as arm64 does, and so runs that processor's path on any machine.
const F32X4_SUB = Buffer.from([0xfd, 0xe5, 0x01]);
const F32X4_ADD = Buffer.from([0xfd, 0xe4, 0x01]);

export const picksByProcessor = (module) => Buffer.from(module).includes(F32X4_SUB);

export function withArm64Path(module) {
  const copy = Buffer.from(module);
  for (let at; (at = copy.indexOf(F32X4_SUB)) >= 0;) F32X4_ADD.copy(copy, at);
  return copy;
}
