// age files with our recipient and identity, beside the package's own for the same key type.
import {
  Decrypter,
  Encrypter,
  generateHybridIdentity,
  identityToRecipient,
  type Identity,
  type Recipient,
} from 'age-encryption';
import { ageIdentity, ageRecipient } from 'pq-simd/age';
import { xWing } from 'pq-simd/x-wing';
import type { Contender, Operation, Suite } from '../../harness/suite.js';

// The package encrypts the content itself, so our part shrinks as a file grows.
const SIZES = { '1 kB': 1000, '1 MB': 1_000_000 };

async function operationsOf(
  recipient: string | Recipient,
  identity: string | Identity,
): Promise<Contender['operations']> {
  const [encrypter, decrypter] = [new Encrypter(), new Decrypter()];
  encrypter.addRecipient(recipient);
  decrypter.addIdentity(identity);
  const operations: Record<string, Operation> = {};
  for (const [size, bytes] of Object.entries(SIZES)) {
    const content = new Uint8Array(bytes);
    const file = await encrypter.encrypt(content);
    operations[`encrypt ${size}`] = () => encrypter.encrypt(content);
    operations[`decrypt ${size}`] = () => decrypter.decrypt(file);
  }
  return operations;
}

const suite: Suite = {
  name: 'age, X-Wing',
  targets: {
    'encrypt 1 kB': { npm: 2 },
    'decrypt 1 kB': { npm: 2 },
    'encrypt 1 MB': {},
    'decrypt 1 MB': {},
  },
  async contenders() {
    const { publicKey, privateKey } = xWing.generateKeyPair();
    const identity = await generateHybridIdentity();
    const ours = await operationsOf(ageRecipient(publicKey), ageIdentity(privateKey));
    const theirs = await operationsOf(await identityToRecipient(identity), identity);
    return [
      { name: 'pq-simd', group: 'ours', operations: ours },
      { name: 'age-encryption', group: 'npm', operations: theirs },
    ];
  },
};

export default [suite];
