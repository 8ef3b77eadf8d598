// jsc is a bare engine. These stand in for the parts of a browser that the contenders use.
declare function print(line: string): void;
declare function printErr(line: string): void;

// Xorshift, which is NOT secure. It serves every contender alike.
let state = Date.now() | 1;

function getRandomValues(bytes: Uint8Array): Uint8Array {
  for (let index = 0; index < bytes.length; index++) {
    state ^= state << 13;
    state ^= state >>> 17;
    bytes[index] = state ^= state << 5;
  }
  return bytes;
}

Object.assign(globalThis, {
  console: { log: print, error: printErr },
  crypto: { getRandomValues },
  TextDecoder: class {
    decode(ascii: Uint8Array = new Uint8Array()): string {
      return Array.from(ascii, (code) => String.fromCharCode(code)).join('');
    }
  },
});
