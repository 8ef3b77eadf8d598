import { pqSimdError, type PqSimdError } from '../errors.js';
import {
  PQS_INCONSISTENT_KEY,
  PQS_KEY_HASH_MISMATCH,
  PQS_LOW_ORDER_POINT,
  PQS_OK,
  PQS_UNREDUCED_KEY,
  PQS_WRONG_HEADER,
} from '../generated/interface.js';

function statusError(name: string, status: number): PqSimdError {
  const invalid = (fault: string): string => `${name} is not valid: ${fault}.`;
  switch (status) {
    case PQS_UNREDUCED_KEY:
      return pqSimdError('INVALID_KEY', invalid('it holds a coefficient that is out of range'));
    case PQS_KEY_HASH_MISMATCH:
      return pqSimdError('INVALID_KEY', invalid('its hash of the public key does not match'));
    case PQS_INCONSISTENT_KEY:
      return pqSimdError('INVALID_KEY', invalid('its parts do not belong together'));
    case PQS_WRONG_HEADER:
      return pqSimdError('INVALID_KEY', invalid('its first byte is wrong'));
    case PQS_LOW_ORDER_POINT:
      return pqSimdError('LOW_ORDER_POINT', invalid('its X25519 point has low order'));
    default:
      return pqSimdError('INVALID_LENGTH', invalid('the scheme takes nothing of its length'));
  }
}

/** Throws unless a C function has accepted what `name` names. */
export function checkStatus(name: string, status: number): void {
  if (status !== PQS_OK) throw statusError(name, status);
}

/** For a call that gives either its result, or the status with which a C function refused. */
export function resultOrThrow<Result extends object>(
  name: string,
  outcome: Result | number,
): Result {
  if (typeof outcome === 'number') throw statusError(name, outcome);
  return outcome;
}
