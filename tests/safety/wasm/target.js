// Runs calls on an instrumented module, and collects what they leak.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { layOut } from '../layout.js';
import { instrument, LEAKS } from './instrument.js';
import { disassemble } from './text.js';

/** Returns a function that gives the target for one of the module's schemes. */
export function loadModule(path, bytes = readFileSync(path)) {
  const symbols = `build/wasm/${basename(path, '.wasm')}.symbols`;
  const compiled = new WebAssembly.Module(instrument(disassemble(bytes)));
  const names = readFileSync(symbols, 'utf8').replace(/^\d+:/gm, '').split('\n');
  return (id) => new WasmTarget(compiled, names, id);
}

const isSet = (byte) => byte !== 0;

class WasmTarget {
  findings = new Set();
  called = new Set();
  /** The functions that divide secret doubles, or take their square roots. */
  floatDivisions = new Set();
  #exports;
  #memory;
  #shadow;
  #running;

  constructor(module, names, id) {
    const leak = (kind, index) =>
      LEAKS[kind] === 'float division'
        ? this.floatDivisions.add(names[index])
        : this.#report(`secret ${LEAKS[kind]} in ${names[index]}`);
    this.#exports = new WebAssembly.Instance(module, { taint: { leak } }).exports;
    const { buffer } = this.#exports.memory;
    this.#memory = new Uint8Array(buffer, 0, buffer.byteLength / 2);
    this.#shadow = new Uint8Array(buffer, buffer.byteLength / 2);
    this.record = this.#exports[`pqs_${id}`].value;
  }

  #report(finding) {
    this.findings.add(`${this.#running}: ${finding}`);
  }

  hasExport(name) {
    return name in this.#exports;
  }

  readRecord(count) {
    return [...new Uint32Array(this.#memory.buffer, this.record, count)];
  }

  /** `mask` has 255 for each secret byte. */
  buffer(bytes, mask, mayHoldSecrets) {
    return { bytes: bytes.slice(), mask, mayHoldSecrets };
  }

  holdsSecret({ mask }) {
    return mask.some(isSet);
  }

  call(name, ...parameters) {
    const [memory, shadow, exports] = [this.#memory, this.#shadow, this.#exports];
    const start = exports.__heap_base.value;
    const layout = layOut(parameters, { start, base: 0, Words: Uint32Array, toWord: Number });
    layout.write(memory, ({ bytes }) => bytes);
    for (const { buffer, offset } of layout.buffers) shadow.set(buffer.mask, offset);

    this.#running = name;
    this.called.add(name);
    const status = exports[name](...layout.numbers);
    if (status !== undefined && exports.resultShadow.value) this.#report('secret status');
    if (layout.wasOverrun(memory)) this.#report('write past a buffer');

    for (const { buffer, offset, end } of layout.buffers) {
      buffer.bytes = memory.slice(offset, end);
      buffer.mask = shadow.slice(offset, end);
      if (buffer.mayHoldSecrets) shadow.fill(0, offset, end);
    }
    // JavaScript clears the arguments and the stack, which tests/api/ checks.
    if (shadow.subarray(exports.__stack_high.value).some(isSet))
      this.#report('secret left in memory');
    shadow.fill(0);
    return status;
  }
}
