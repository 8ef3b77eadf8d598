// Runs each call on a native library with several secrets, and collects how the runs differ.
import { readFileSync } from 'node:fs';
import { seededRandom } from '../../support/bytes.js';
import { startDriver, toNumber } from '../../support/native/driver.js';
import { run } from '../../support/run.js';
import { DIRT, layOut } from '../layout.js';

const DIFFERENCES = [undefined, 'branch', 'address'];
const ARGUMENTS = 10;

const STATED_STACK_BYTES = Number(
  /PQS_STACK_BYTES = (\d+)/.exec(readFileSync('csrc/include/pq_simd/common.h', 'utf8'))[1],
);
const STACK_BYTES = 2 * STATED_STACK_BYTES;
// The frames of the runner, and of the API above the part that it clears.
const CALLER_STACK_BYTES = 512;

// What takes the place of the real secrets. In decapsulation, each of these rejects.
const OTHER_SECRETS = [
  seededRandom('other secrets'),
  (length) => new Uint8Array(length),
  (length) => new Uint8Array(length).fill(255),
];

const equal = (a, b) => Buffer.compare(a, b) === 0;

/** For one of tests/support/processors.js. */
export function startRunner({ preset, emulator, lowerLevel }) {
  const runner = `build/${preset}/tests/safety/trace_runner`;
  const symbols = run(['llvm-nm-22', '--defined-only', '--format=posix', runner]).split('\n');
  const addresses = new Map(
    symbols
      .map((line) => line.split(' '))
      .map(([name, , address]) => [name, parseInt(address, 16)]),
  );
  const plugin = `build/${preset}/tests/safety/trace_plugin.so`;
  const driver = startDriver([...emulator, '-plugin', plugin, runner]);
  const program = {
    addressOf: (name) => addresses.get(name),
    // A public function picks its level. Of an inner one there is a copy for each.
    entryOf: (name) => addresses.get(`${name}_${lowerLevel}`) ?? addresses.get(name),
    functionAt: (address) =>
      run(['llvm-symbolizer-22', `--obj=${runner}`, String(address)]).split('\n')[0],
  };
  return { targetFor: (id) => new NativeTarget(driver, program, id), stop: driver.stop };
}

class NativeTarget {
  findings = new Set();
  #driver;
  #program;
  #base;

  constructor(driver, program, id) {
    this.#driver = driver;
    this.#program = program;
    this.record = program.addressOf(`pqs_${id}`);
    this.#base = program.addressOf('runner_memory');
  }

  #run(name, numbers, memory, isFirst) {
    const request = new BigUint64Array(3 + ARGUMENTS);
    request.set([isFirst, STACK_BYTES, this.#program.entryOf(name), ...numbers].map(BigInt));
    const [verdict, status, after] = this.#driver.call([request.buffer, memory], 3);
    const [kind, address] = new Uint32Array(verdict.buffer);
    return { difference: DIFFERENCES[kind], address, status: toNumber(status), memory: after };
  }

  readRecord(count) {
    const numbers = [this.#base + STACK_BYTES, this.record, 8 * count];
    const { memory } = this.#run(
      'runner_copy',
      numbers,
      new Uint8Array(STACK_BYTES + 8 * count),
      true,
    );
    return Array.from(new BigUint64Array(memory.buffer, STACK_BYTES), Number);
  }

  /** `mask` has 255 for each secret byte. */
  buffer(bytes, mask, mayHoldSecrets) {
    const others = OTHER_SECRETS.map((draw) =>
      draw(bytes.length).map((byte, index) => (mask[index] ? byte : bytes[index])),
    );
    return { bytes: bytes.slice(), others, mayHoldSecrets };
  }

  holdsSecret({ bytes, others }) {
    return !equal(bytes, others[0]);
  }

  call(name, ...parameters) {
    const report = (finding) => this.findings.add(`${name}: ${finding}`);
    const layout = layOut(parameters, {
      start: STACK_BYTES,
      base: this.#base,
      Words: BigUint64Array,
      toWord: BigInt,
    });
    const runWith = (bytesOf, isFirst) => {
      const memory = new Uint8Array(layout.end).fill(DIRT);
      layout.write(memory, bytesOf);
      return this.#run(name, layout.numbers, memory, isFirst);
    };
    const real = runWith(({ bytes }) => bytes, true);
    const others = OTHER_SECRETS.map((_, index) => runWith(({ others }) => others[index], false));

    if (layout.wasOverrun(real.memory)) report('write past a buffer');
    const stackUsed = STACK_BYTES - real.memory.findIndex((byte) => byte !== DIRT);
    if (stackUsed > STATED_STACK_BYTES + CALLER_STACK_BYTES) report('stack beyond PQS_STACK_BYTES');

    for (const { buffer, offset, end } of layout.buffers) {
      const runs = [real, ...others];
      [buffer.bytes, ...buffer.others] = runs.map(({ memory }) => memory.slice(offset, end));
      if (buffer.mayHoldSecrets) for (const { memory } of runs) memory.fill(0, offset, end);
    }
    for (const { difference, address, memory } of others) {
      if (difference) report(`secret ${difference} in ${this.#program.functionAt(address)}`);
      if (!equal(memory, real.memory)) report('secret left in memory');
    }
    return real.status;
  }
}
