// Files in the age format, streamed. The page loads this when it first meets a file.
import { Decrypter, Encrypter } from 'age-encryption';
import type { KemPrivateKey, KemPublicKey } from 'pq-simd';
import { ageIdentity, ageRecipient } from 'pq-simd/age';
import { blobOf, streamOf } from '../ui/files.js';
import type { Job } from '../ui/panel.js';

export async function encryptFile(key: KemPublicKey, file: Blob, job: Job): Promise<Blob> {
  const encrypter = new Encrypter();
  encrypter.addRecipient(ageRecipient(key));
  return blobOf(await encrypter.encrypt(streamOf(file, job)));
}

/** Gives nothing unless the whole file is sound. */
export async function decryptFile(key: KemPrivateKey, file: Blob, job: Job): Promise<Blob> {
  const decrypter = new Decrypter();
  decrypter.addIdentity(ageIdentity(key));
  return blobOf(await decrypter.decrypt(streamOf(file, job)));
}
