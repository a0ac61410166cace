import { stringifyJson } from '@signalbox/conditions';
import type { ErrorBody } from '@signalbox/contracts/errors';
import type { Method } from '@signalbox/contracts/routes/route';
import type { AddressOf, Argument, PathOf, RequestOf, ResponseOf, RouteName } from './routes.ts';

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

const UNREACHABLE = { code: 'unreachable', message: 'The server can’t be reached.' };

interface Address {
  params?: Record<string, string | number>;
  query?: object;
}

interface Options {
  signal?: AbortSignal;
  /** The server acts once, however often it is sent a request with the same key. */
  idempotencyKey?: string;
  /** Sent as the whole body, under its own type. */
  file?: Blob;
}

/** Fills in a path's `:names`, escaped. Undefined members of the query are left out. */
export function urlOf(path: string, { params = {}, query = {} }: Address = {}): string {
  const filled = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `/api${filled}${search && `?${search}`}`;
}

async function refusalOf(response: Response): Promise<ApiError> {
  // A proxy in front of the server answers in its own way.
  const body: Partial<ErrorBody> = await response.json().catch(() => ({}));
  const unexpected = { code: 'unexpected', message: `The server answered with status ${response.status}.` };
  return new ApiError(response.status, body.error?.message ? body.error : unexpected);
}

async function request(
  method: Method,
  path: string,
  given: Address & Options & { body?: unknown } = {},
): Promise<unknown> {
  const { body, file, signal, idempotencyKey } = given;
  const headers = {
    ...(body !== undefined && { 'content-type': 'application/json' }),
    ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
  };
  const unreachable = (error: unknown): never => {
    throw signal?.aborted ? error : new ApiError(0, UNREACHABLE);
  };
  const sent = { method, signal, headers, body: body === undefined ? file : stringifyJson(body) };
  const response = await fetch(urlOf(path, given), sent).catch(unreachable);
  if (!response.ok) throw await refusalOf(response);
  const text = await response.text().catch(unreachable);
  return text ? JSON.parse(text) : undefined;
}

type Sender<M extends Method> = <Path extends PathOf<M>>(
  path: Path,
  ...request: Argument<RequestOf<`${M} ${Path}` & RouteName> & Options>
) => Promise<ResponseOf<`${M} ${Path}` & RouteName>>;

function sender<M extends Method>(method: M): Sender<M> {
  return request.bind(undefined, method) as Sender<M>;
}

/** The server's routes, typed from the contracts: `api.get('/flows/:id', { params: { id } })`. */
export const api = {
  get: sender('GET'),
  post: sender('POST'),
  put: sender('PUT'),
  patch: sender('PATCH'),
  delete: sender('DELETE'),
  /** The address of a route, for a link or a download. */
  url: urlOf as <Path extends PathOf<'GET'>>(
    path: Path,
    ...address: Argument<AddressOf<`GET ${Path}` & RouteName>>
  ) => string,
};
