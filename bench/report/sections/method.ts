import { blocks, grid } from '../markdown.js';
import { unique, type NamedEngine } from '../../../harness/results/select.js';

const METHOD = `
- **Rows** go through each library's public API, over 64 different keys. *keygen* includes the public key's bytes. A plain row imports its key from bytes and uses it once; for us, importing a private key also checks it against its public key. A *held key* has been used before; a peer that cannot hold one starts from bytes there too.
- **Timing.** The contenders of a row share one process, and their batches take turns. A figure is the median batch; for signing it is the mean of three times as many. An operation whose single call outlasts a batch gets fewer, down to three. Each family gets a fresh process or page. Start-up is the median of fresh processes, and a page's first calls of three fresh browsers. The empty package only draws randomness, which makes Node load its WebCrypto. Nodes run every parameter set, and the other engines one of each scheme.
- **Peers** must agree with pq-simd on secrets and signatures before they are timed. The npm packages are \`@noble/post-quantum\`, \`@oqs/liboqs-js\` and \`libsodium-wrappers\`, at the versions in \`package.json\`. noble is left out of SLH-DSA's slow sets, where one signature takes it seconds. "reference C" is PQClean's portable code. It, and mlkem-native and mldsa-native as AWS-LC ships them, are built by our Emscripten with \`-O3 -flto -msimd128\`, and draw randomness from a pool. libcrux is built by wasm-pack, and holds ML-KEM keys unpacked. \`node:crypto\` and WebCrypto are native code, and import private keys from their seeds.
- **JavaScriptCore** is the \`jsc\` shell. It has no \`crypto\`, so all contenders there share a cheap stand-in for \`getRandomValues\`.`;

const COMMANDS = `\`\`\`sh
npm run report                                # everything
npm run report -- firefox --only ml-dsa       # renew a part; --help lists the steps
npm run bench -- --engine chromium ml-kem-768 # tables in the terminal
\`\`\`

The engines are \`chromium\`, \`firefox-esr\` and \`jsc\` on \`PATH\`, and the Node 26 that comes with Emscripten. Peers in C need cargo, and libcrux needs micromamba; they are built once, into \`~/.cache/pq-simd\`. A peer that cannot be built is left out with a message.`;

export function noiseWarning(engines: readonly NamedEngine[]): string {
  const busy = engines.filter(({ wasBusy }) => wasBusy).map(({ name }) => name);
  return busy.length > 0
    ? `**The machine was busy, so these timings are noisy: ${busy.join(', ')}.**`
    : '';
}

export function method(engines: readonly NamedEngine[]): string {
  const setups = engines.map(
    ({ machine, date, effort }) =>
      `${machine}, on ${date}; ${effort.rounds} batches of ${effort.batchMs} ms after ${effort.warmUpMs} ms of warm-up`,
  );
  const rows = unique(setups).map((setup) => [
    engines
      .filter((_, index) => setups[index] === setup)
      .map(({ name, version }) => `${name.replace(/ \d+$/, '')} ${version}`)
      .join(', '),
    setup,
  ]);
  return blocks('## Method', grid(['Engines', 'Machine and effort'], rows, 2), METHOD, COMMANDS);
}
