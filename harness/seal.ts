// seal and open with a held key, beside the other ways to the same suite.
import { equalBytes } from '@noble/ciphers/utils.js';
import * as noble from '@panva/hpke-noble';
import * as hpke from 'hpke';
import type { Kem } from 'pq-simd';
import { open, seal } from 'pq-simd/seal';
import { nativeSubtle } from './modern-subtle.js';
import { asyncSamples, samples, type Contender, type Suite } from './suite.js';

type KemName = 'KEM_ML_KEM_768' | 'KEM_MLKEM768_X25519';

export const SHORT = 1024;

/** Takes turns among `keys` key pairs. */
export function sealOperations(
  scheme: Kem,
  message: Uint8Array,
  size: string,
  keys?: number,
): Contender['operations'] {
  const sample = samples(() => {
    const pair = scheme.generateKeyPair();
    return { ...pair, sealed: seal(pair.publicKey, message) };
  }, keys);
  return {
    [`seal ${size}`]: (index) => seal(sample(index).publicKey, message),
    [`open ${size}`]: (index) => open(sample(index).privateKey, sample(index).sealed),
  };
}

/** The `hpke` package, on the KEM, KDF and AEAD of `parts`. */
async function viaHpke(
  scheme: Kem,
  kem: hpke.KEMFactory,
  parts: typeof noble | typeof hpke,
): Promise<Contender['operations']> {
  const suite = new hpke.CipherSuite(kem, parts.KDF_HKDF_SHA256, parts.AEAD_ChaCha20Poly1305);
  const message = new Uint8Array(SHORT);
  const sample = await asyncSamples(async () => {
    const pair = await suite.GenerateKeyPair();
    const publicKey = scheme.importPublicKey(await suite.SerializePublicKey(pair.publicKey));
    const sealed = seal(publicKey, message);
    const { ciphertext } = scheme.sizes;
    return { pair, enc: sealed.slice(0, ciphertext), rest: sealed.slice(ciphertext) };
  });
  const openOurs = (index: number): Promise<Uint8Array> =>
    suite.Open(sample(index).pair, sample(index).enc, sample(index).rest);
  if (!equalBytes(await openOurs(0), message)) throw new Error('hpke and pq-simd disagree.');
  return {
    'seal 1 kB': (index) => suite.Seal(sample(index).pair.publicKey, message),
    'open 1 kB': openOurs,
  };
}

export const sealSuite = (scheme: Kem, kem: KemName): Suite => ({
  name: `seal, ${scheme.name}`,
  targets: { 'seal 1 kB': { npm: 2, platform: 2 }, 'open 1 kB': { npm: 2, platform: 2 } },
  async contenders() {
    const contenders: Contender[] = [
      {
        name: 'pq-simd',
        group: 'ours',
        operations: sealOperations(scheme, new Uint8Array(SHORT), '1 kB'),
      },
      { name: 'hpke on noble', group: 'npm', operations: await viaHpke(scheme, noble[kem], noble) },
    ];
    if (nativeSubtle(hpke[kem]().name)) {
      // The platform's KEM with noble's symmetric parts saves a dozen trips to WebCrypto.
      for (const [name, parts] of [
        ['hpke on WebCrypto', hpke],
        ['hpke on both', noble],
      ] as const) {
        contenders.push({
          name,
          group: 'platform',
          operations: await viaHpke(scheme, hpke[kem], parts),
        });
      }
    }
    return contenders;
  },
});
