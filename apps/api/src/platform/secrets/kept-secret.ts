import { ApiError } from '../http/api-error.ts';

/** Secrets are write-only, so one that isn't entered again may not follow its setting to another server. */
export function requireSameServer(savedUrl: string, url: string, field: string): void {
  if (new URL(savedUrl).origin !== new URL(url).origin) throw enterAgain(field);
}

export function enterAgain(field: string): ApiError {
  return new ApiError(400, 'A saved secret is not sent to another server. Enter it again.', { field });
}
