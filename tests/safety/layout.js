// What both targets do alike: place a call's arguments in memory, with a guard after each.
//
// An argument is a number, or a buffer: { bytes, mayHoldSecrets }, plus what its target adds.

export const DIRT = 0xa5;

const ALIGNMENT = 16;
const GUARD_BYTES = 64;

export function layOut(parameters, start) {
  const buffers = [];
  let end = start;
  const numbers = parameters.map((parameter) => {
    if (typeof parameter === 'number') return parameter;
    const address = Math.ceil(end / ALIGNMENT) * ALIGNMENT;
    buffers.push({ buffer: parameter, address, end: address + parameter.bytes.length });
    end = buffers.at(-1).end + GUARD_BYTES;
    return address;
  });
  return { numbers, buffers, end };
}

/** Whether a call wrote past the end of a buffer. */
export const overran = (memory, { buffers }) =>
  buffers.some(({ end }) => memory.subarray(end, end + GUARD_BYTES).some((byte) => byte !== DIRT));
