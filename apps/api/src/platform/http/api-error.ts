import { ERROR_CODES, type ErrorBody } from '@signalbox/contracts/errors';

type Particulars = Partial<Omit<ErrorBody['error'], 'message'>>;

/** A refusal whose message is meant for the caller. Any other error is logged, and answered with a plain 500. */
export class ApiError extends Error {
  override name = 'ApiError';
  readonly status: number;
  readonly body: ErrorBody;

  constructor(status: number, message: string, particulars: Particulars = {}) {
    super(message);
    this.status = status;
    const code = ERROR_CODES[status as keyof typeof ERROR_CODES] ?? ERROR_CODES[status < 500 ? 400 : 500];
    this.body = { error: { code, message, ...particulars } };
  }
}

/** A 429, which says when to try again. */
export class TooManyError extends ApiError {
  readonly retryAfterSeconds: number;

  constructor(message: string, code: string, retryAfterSeconds: number) {
    super(429, message, { code });
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export function notFound(what: string): never {
  throw new ApiError(404, `There is no such ${what}. It may have been deleted.`);
}
