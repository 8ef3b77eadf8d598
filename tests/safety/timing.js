// A statistical timing test of the package on this engine, after dudect (Reparaz, Balasch and
// Verbauwhede): time two classes of secret in random order, and compare them by Welch's t-test.
//
//   node tests/safety/timing.js [--samples N] [scheme ...]
import { randomBytes, randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { schemes } from '../support/schemes.js';

// dudect's threshold for a leak beyond doubt.
const THRESHOLD = 10;
// Interrupts and collections only add time, so the faster samples are also compared on their own.
const CROPS = [0.5, 0.75, 0.9, 0.99, 1];
const POOL = 64;

const pool = (make) => Array.from({ length: POOL }, make);
const pick = (values) => values[randomInt(values.length)];

// An experiment has two classes of input. `prepare` turns a fresh copy of one into the timed call.
const EXPERIMENTS = {
  kem(scheme) {
    const { publicKey, privateKey } = scheme.generateKeyPair();
    let randomLength;
    publicKey.encapsulate({ random: (length) => randomBytes((randomLength = length)) });
    const randomness = pool(() => randomBytes(randomLength));
    const encapsulateTo = (key) => pool(() => key.encapsulate().ciphertext);
    return {
      'encapsulate, fixed or fresh randomness': {
        classes: [pool(() => Buffer.from(randomness[0])), randomness],
        prepare: (bytes) => () => publicKey.encapsulate({ random: () => bytes }),
      },
      'decapsulate, accepted or rejected': {
        classes: [encapsulateTo(publicKey), encapsulateTo(scheme.generateKeyPair().publicKey)],
        prepare: (bytes) => () => privateKey.decapsulate(bytes),
      },
    };
  },

  signature(scheme) {
    const keys = pool(() => scheme.generateKeyPair().privateKey.toBytes());
    const message = randomBytes(32);
    return {
      'sign, fixed or fresh key': {
        classes: [pool(() => keys[0].slice()), keys],
        prepare(bytes) {
          // Expanding the matrix takes a time that depends on its public seed, so do that first.
          const key = scheme.importPrivateKey(bytes);
          key.sign(message);
          key.sign(message);
          return () => key.sign(message);
        },
      },
    };
  },
};

// A comparison that stops at the first difference. A machine too noisy to show it shows nothing.
const CONTROL = {
  classes: [pool(() => new Uint8Array(256)), pool(() => new Uint8Array(randomBytes(256)))],
  prepare: (bytes) => () => bytes.findIndex((byte) => byte !== 0),
};

function welch(...classes) {
  const [a, b] = classes.map((times) => {
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    const squares = times.reduce((sum, time) => sum + (time - mean) ** 2, 0);
    return { mean, varianceOfMean: squares / (times.length - 1) / times.length };
  });
  return Math.abs(a.mean - b.mean) / Math.sqrt(a.varianceOfMean + b.varianceOfMean);
}

function largestT({ classes, prepare }, samples) {
  const times = [[], []];
  // The first tenth warms the engine up.
  for (let sample = -samples / 10; sample < samples; sample++) {
    const which = randomInt(2);
    const call = prepare(new Uint8Array(pick(classes[which])));
    const start = performance.now();
    call();
    const time = performance.now() - start;
    if (sample >= 0) times[which].push(time);
  }
  const sorted = Float64Array.from(times.flat()).sort();
  const statistics = CROPS.map((crop) => {
    const limit = sorted[Math.floor(crop * (sorted.length - 1))];
    return welch(...times.map((some) => some.filter((time) => time <= limit)));
  });
  // A crop may leave one class empty.
  return Math.max(...statistics.filter(Number.isFinite));
}

const { values, positionals } = parseArgs({
  options: { samples: { type: 'string', default: '100000' } },
  allowPositionals: true,
});

function check(label, experiment, shouldLeak) {
  const t = largestT(experiment, Number(values.samples));
  const leaks = t > THRESHOLD;
  console.log(
    `${label.padEnd(60)} t = ${t.toFixed(1).padStart(6)}  ${leaks ? 'leaks' : 'no leak seen'}`,
  );
  if (leaks !== shouldLeak) process.exitCode = 1;
}

const names = schemes.map(({ exportName }) => exportName);
check('control: a planted early exit', CONTROL, true);
for (const name of positionals.length > 0 ? positionals : names) {
  const entry = schemes[names.indexOf(name)];
  if (!entry) throw new Error(`There is no scheme ${name}. Choose from ${names.join(', ')}.`);
  for (const [label, experiment] of Object.entries(EXPERIMENTS[entry.kind](entry.scheme))) {
    check(`${name} ${label}`, experiment, false);
  }
}
