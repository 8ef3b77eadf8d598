// Times an import of ML-KEM-768 and a first exchange, each in a fresh process.
import { mkdirSync, writeFileSync } from 'node:fs';
import { node, NODE, NODE_26, outputOf, type Command } from '../engines/shells.js';
import { timeEach } from '../../harness/measure.js';
import type { Report } from '../../harness/results/report.js';

const EMPTY_MODULE = './build/empty.js';

const FIRST_EXCHANGES = {
  'pq-simd': `const { mlKem768 } = await import('pq-simd/ml-kem');
    const { publicKey, privateKey } = mlKem768.generateKeyPair();
    privateKey.decapsulate(mlKem768.importPublicKey(publicKey.toBytes()).encapsulate().ciphertext);`,
  noble: `const { ml_kem768 } = await import('@noble/post-quantum/ml-kem.js');
    const { publicKey, secretKey } = ml_kem768.keygen();
    ml_kem768.decapsulate(ml_kem768.encapsulate(publicKey).cipherText, secretKey);`,
  'liboqs-js': `const kem = await (await import('@oqs/liboqs-js')).createMLKEM768();
    const { publicKey, secretKey } = kem.generateKeyPair();
    kem.decapsulate(kem.encapsulate(publicKey).ciphertext, secretKey);`,
  // The floor: what Node takes to find a package, to load a file and to start its WebCrypto.
  'an empty package': `import.meta.resolve('pq-simd/ml-kem'); await import('${EMPTY_MODULE}');
    crypto.getRandomValues(new Uint8Array(64));`,
};

function timeOnce(command: Command, code: string): number {
  // The clock stops before process.stdout is touched, since Node sets that up on first use.
  const program = `const start = performance.now(); ${code}
    const elapsed = performance.now() - start;
    process.stdout.write(String(elapsed));`;
  return Number(outputOf([...command, '--input-type=module', '--eval', program]));
}

export async function timeStartup(rounds: number): Promise<NonNullable<Report['startup']>> {
  mkdirSync('build', { recursive: true });
  writeFileSync(EMPTY_MODULE, '');
  const results: Record<string, Readonly<Record<string, number>>> = {};
  for (const command of [NODE_26, NODE]) {
    const timers = Object.entries(FIRST_EXCHANGES).map(
      ([library, code]) => [library, () => Promise.resolve(timeOnce(command, code))] as const,
    );
    results[node(command).identify().name] = await timeEach(Object.fromEntries(timers), rounds);
  }
  return results;
}
