import { stringifyJson } from '@signalbox/conditions';
import type { ErrorBody } from '@signalbox/contracts/errors';

/** What every failed request throws. The status is 0 when the server could not be reached. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly field?: string;
  readonly details?: unknown;

  constructor(status: number, { code, message, field, details }: ErrorBody['error']) {
    super(message);
    this.status = status;
    this.code = code;
    this.field = field;
    this.details = details;
  }

  /** The same request may well succeed later. */
  get isTemporary(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export function isApiError(error: unknown, code: string): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

type Query = Record<string, string | number | boolean | undefined>;

const UNREACHABLE = { code: 'unreachable', message: 'The server can’t be reached.' };

/** The address of a route, for links and downloads. Undefined parameters are left out. */
export function apiUrl(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `/api${path}${search && `?${search}`}`;
}

async function refusalOf(response: Response): Promise<ApiError> {
  // A proxy in front of the server answers in its own way.
  const body: Partial<ErrorBody> = await response.json().catch(() => ({}));
  const unexpected = { code: 'unexpected', message: `The server answered with status ${response.status}.` };
  return new ApiError(response.status, body.error?.message ? body.error : unexpected);
}

async function request<Answer>(
  method: string,
  url: string,
  body?: unknown,
  signal?: AbortSignal,
  headers?: Record<string, string>,
): Promise<Answer> {
  const content =
    body === undefined || body instanceof FormData
      ? { body, headers }
      : { body: stringifyJson(body), headers: { 'content-type': 'application/json', ...headers } };
  const unreachable = (error: unknown): never => {
    throw signal?.aborted ? error : new ApiError(0, UNREACHABLE);
  };
  const response = await fetch(url, { method, signal, ...content }).catch(unreachable);
  if (!response.ok) throw await refusalOf(response);
  const text = await response.text().catch(unreachable);
  return text ? JSON.parse(text) : (undefined as Answer);
}

const sender =
  (method: string) =>
  <Answer = void>(path: string, body?: unknown, signal?: AbortSignal): Promise<Answer> =>
    request(method, apiUrl(path), body, signal);

/** Paths are relative to `/api`, and answers take their types from `@signalbox/contracts`. */
export const api = {
  get: <Answer>(path: string, query?: Query, signal?: AbortSignal): Promise<Answer> =>
    request('GET', apiUrl(path, query), undefined, signal),
  post: sender('POST'),
  /** The server acts once, however often it is sent with the same key. */
  postOnce: <Answer = void>(path: string, body: unknown, key: string): Promise<Answer> =>
    request('POST', apiUrl(path), body, undefined, { 'idempotency-key': key }),
  put: sender('PUT'),
  patch: sender('PATCH'),
  delete: sender('DELETE'),
};
