import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface LocalServer {
  url: string;
  /** `127.0.0.1:<port>`, as an allowed host is written. */
  host: string;
  close(): Promise<void>;
}

export interface HttpRequest {
  method: string;
  /** With its query. */
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** Text and bytes are sent as they are, any other body as JSON. */
export interface HttpAnswer {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

export type Recording<Request> = LocalServer & { requests: Request[] };

/** Return this from a responder to have the server hang. */
export const never = (): Promise<never> => new Promise(() => {});

/** A server on a free loopback port. A handler that throws gives a 500. */
export async function listen(
  handle: (request: IncomingMessage, response: ServerResponse) => Promise<void>,
): Promise<LocalServer> {
  const server = createServer((request, response) => {
    handle(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else send(response, { status: 500, body: String(error) });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: `http://${host}`,
    host,
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
}

export function send(response: ServerResponse, { status = 200, headers, body = '' }: HttpAnswer): void {
  const raw = typeof body === 'string' || body instanceof Uint8Array;
  response.writeHead(status, { 'content-type': raw ? 'text/plain' : 'application/json', ...headers });
  response.end(raw ? body : JSON.stringify(body));
}

export async function startHttpServer(
  respond: (request: HttpRequest) => HttpAnswer | Promise<HttpAnswer> = () => ({ body: { ok: true } }),
): Promise<Recording<HttpRequest>> {
  const requests: HttpRequest[] = [];
  const server = await listen(async (incoming, response) => {
    const { method = 'GET', url: path = '/', headers } = incoming;
    const request = { method, path, headers, body: await text(incoming) };
    requests.push(request);
    send(response, await respond(request));
  });
  return { ...server, requests };
}
