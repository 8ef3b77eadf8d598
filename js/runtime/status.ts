import { pqSimdError, type PqSimdError } from '../errors.js';

// The pqs_status of csrc/include/pq_simd/common.h.
export const OK = 0;
export const RETRY = 1;

const KEY_FAULTS: Readonly<Record<number, string>> = {
  2: 'it holds a coefficient that is out of range',
  3: 'its hash of the public key does not match',
  4: 'its parts do not belong together',
};

export const keyError = (name: string, status: number): PqSimdError =>
  pqSimdError('INVALID_KEY', `${name} is not valid: ${KEY_FAULTS[status] ?? status}.`);

export function checkKeyStatus(name: string, status: number): void {
  if (status !== OK) throw keyError(name, status);
}
