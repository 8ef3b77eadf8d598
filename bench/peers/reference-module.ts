import { peerFile } from './files.js';

type CFunction = (...values: number[]) => number;

/** Room in a module's memory for one argument or result. */
export interface Slot {
  readonly address: number;
  /** Returns the address. */
  write(bytes: Uint8Array): number;
  read(): Uint8Array;
}

export interface ReferenceModule<Name extends string> {
  readonly functions: Readonly<Record<Name, CFunction>>;
  readonly slot: (length: number) => Slot;
}

/** The C of a scheme. `undefined` where it could not be built. */
export function referenceModule<Name extends string>(
  scheme: string,
): ReferenceModule<Name> | undefined {
  const wasm = peerFile(`${scheme}/peer.wasm`);
  if (!wasm) return undefined;
  const fillRandom = (address: number, length: number): void => {
    crypto.getRandomValues(memory.subarray(address, address + length));
  };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm), {
    host: { fillRandom },
  });
  const memory = new Uint8Array((exports.memory as WebAssembly.Memory).buffer);
  const functions = exports as Record<Name | 'malloc', CFunction>;
  return {
    functions,
    slot(length) {
      const address = functions.malloc(length);
      return {
        address,
        write(bytes) {
          memory.set(bytes, address);
          return address;
        },
        read: () => memory.slice(address, address + length),
      };
    },
  };
}
