// The `hpke` package with each library's KEM, HKDF-SHA256 and AES-256-GCM, on a 1 kB message.
import * as noble from '@panva/hpke-noble';
import * as hpke from 'hpke';
import * as ours from 'pq-simd/hpke';
import { nativeSubtle } from '../../harness/modern-subtle.js';
import { asyncSamples, type Contender, type Suite } from '../../harness/suite.js';

async function operationsOf(kem: hpke.KEMFactory): Promise<Contender['operations']> {
  const suite = new hpke.CipherSuite(kem, hpke.KDF_HKDF_SHA256, hpke.AEAD_AES_256_GCM);
  const message = new Uint8Array(1024);
  const sample = await asyncSamples(async () => {
    const pair = await suite.GenerateKeyPair();
    const wire = await suite.SerializePublicKey(pair.publicKey);
    return { pair, wire, ...(await suite.Seal(pair.publicKey, message)) };
  });
  return {
    seal: async (index) =>
      suite.Seal(await suite.DeserializePublicKey(sample(index).wire), message),
    'seal, held key': (index) => suite.Seal(sample(index).pair.publicKey, message),
    'open, held key'(index) {
      const { pair, encapsulatedSecret, ciphertext } = sample(index);
      return suite.Open(pair, encapsulatedSecret, ciphertext);
    },
  };
}

export default (['KEM_ML_KEM_768', 'KEM_MLKEM768_X25519'] as const).map((kem): Suite => {
  const { name } = ours[kem]();
  return {
    name: `HPKE, ${name}`,
    targets: { seal: {}, 'seal, held key': {}, 'open, held key': {} },
    async contenders() {
      const contenders: Contender[] = [
        { name: 'pq-simd', group: 'ours', operations: await operationsOf(ours[kem]) },
        { name: 'noble', group: 'npm', operations: await operationsOf(noble[kem]) },
      ];
      if (nativeSubtle(name))
        contenders.push({
          name: 'WebCrypto',
          group: 'platform',
          operations: await operationsOf(hpke[kem]),
        });
      return contenders;
    },
  };
});
