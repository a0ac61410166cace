import { TestSocket } from './socket.ts';

export interface Answer<Body> {
  status: number;
  headers: Headers;
  text: string;
  /** The text as JSON, where it is that. */
  body: Body;
}

// biome-ignore lint/suspicious/noExplicitAny: tests read answers without declaring each shape
export type Untyped = any;
type HeaderValues = Record<string, string>;

/** Calls a server over HTTP and keeps its cookie, as a browser does. No status throws: tests assert on it. */
export class Client {
  readonly #url: () => string;
  readonly headers: HeaderValues;

  constructor(url: () => string, headers: HeaderValues = {}) {
    this.#url = url;
    this.headers = { ...headers };
  }

  get<Body = Untyped>(path: string, headers?: HeaderValues): Promise<Answer<Body>> {
    return this.send('GET', path, undefined, headers);
  }

  post<Body = Untyped>(path: string, body?: unknown, headers?: HeaderValues): Promise<Answer<Body>> {
    return this.send('POST', path, body, headers);
  }

  put<Body = Untyped>(path: string, body?: unknown): Promise<Answer<Body>> {
    return this.send('PUT', path, body);
  }

  patch<Body = Untyped>(path: string, body?: unknown): Promise<Answer<Body>> {
    return this.send('PATCH', path, body);
  }

  delete<Body = Untyped>(path: string): Promise<Answer<Body>> {
    return this.send('DELETE', path);
  }

  async send<Body = Untyped>(
    method: string,
    path: string,
    body?: unknown,
    headers?: HeaderValues,
  ): Promise<Answer<Body>> {
    const isJson = body !== undefined && !(body instanceof FormData || body instanceof Blob);
    const response = await fetch(this.#url() + path, {
      method,
      headers: { ...(isJson && { 'content-type': 'application/json' }), ...this.headers, ...headers },
      body: isJson ? JSON.stringify(body) : body,
    });
    const [cookie] = response.headers.getSetCookie()[0]?.split(';') ?? [];
    if (cookie) this.headers.cookie = cookie;
    const text = await response.text();
    const hasJson = text && response.headers.get('content-type')?.includes('application/json');
    return { status: response.status, headers: response.headers, text, body: hasJson ? JSON.parse(text) : undefined };
  }

  /** Rejects, with the status in its message, if the server refuses. */
  socket<Message = Untyped>(path: string, headers?: HeaderValues): Promise<TestSocket<Message>> {
    return TestSocket.open(this.#url() + path, { ...this.headers, ...headers });
  }
}

/** The body of a request that a test's set-up depends on. */
export async function bodyOf<Body>(request: Promise<Answer<Body>>): Promise<Body> {
  const { status, text, body } = await request;
  if (status >= 400) throw new Error(`The server answered ${status}: ${text}`);
  return body;
}
