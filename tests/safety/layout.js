// What both targets do alike: place a call's arguments in memory, with a guard after each.
//
// An argument is a number, a buffer that the target made, or an array: a struct of such words.

export const DIRT = 0xa5;

const ALIGNMENT = 16;
const GUARD_BYTES = 64;

/** Offsets begin at `start`. A pointer is `base` plus an offset, and `Words` holds such pointers. */
export function layOut(parameters, { start, base, Words, toWord }) {
  const buffers = [];
  const structs = [];
  let end = start;

  function place(list, item, length) {
    const offset = Math.ceil(end / ALIGNMENT) * ALIGNMENT;
    list.push({ ...item, offset, end: offset + length });
    end = offset + length + GUARD_BYTES;
    return base + offset;
  }
  function toNumber(parameter) {
    if (typeof parameter === 'number') return parameter;
    if (!Array.isArray(parameter))
      return place(buffers, { buffer: parameter }, parameter.bytes.length);
    const bytes = new Uint8Array(Words.from(parameter.map(toNumber), toWord).buffer);
    return place(structs, { bytes }, bytes.length);
  }
  const numbers = parameters.map(toNumber);

  return {
    numbers,
    buffers,
    end,
    write(memory, bytesOf) {
      memory.fill(DIRT, start);
      for (const { bytes, offset } of structs) memory.set(bytes, offset);
      for (const { buffer, offset } of buffers) memory.set(bytesOf(buffer), offset);
    },
    wasOverrun: (memory) =>
      buffers.some(({ end }) =>
        memory.subarray(end, end + GUARD_BYTES).some((byte) => byte !== DIRT),
      ),
  };
}
