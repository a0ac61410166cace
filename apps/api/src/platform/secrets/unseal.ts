import { CallProblem } from '@signalbox/providers/problem';
import { ApiError } from '../http/api-error.ts';
import type { Secrets } from './secrets.ts';

/** A secret that can't be opened fails the one call that needs it, with a link to the page where it is entered. */
export function unseal(secrets: Secrets, sealed: string, page: string): string {
  try {
    return secrets.open(sealed);
  } catch (thrown) {
    throw thrown instanceof ApiError ? new CallProblem(thrown.message, page) : thrown;
  }
}
