import { Readable } from 'node:stream';
import type { FlowResponse } from '@signalbox/engine';
import { type FileRef, isFileRef } from '@signalbox/graph';
import { CallProblem } from '@signalbox/providers/problem';
import { contentOf } from '@signalbox/providers/tools/http-content';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { ApiError } from '../../platform/http/api-error.ts';
import type { TriggerDeps } from './deps.ts';

/** A browser gives such a page an origin of its own, and runs no script and sends no form in it. */
const SANDBOX = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";
/** The app's pages may load scripts and styles from its origin, so nothing that a flow sends may pass for one. */
const LOADABLE = /(java|ecma|j|live)script|text\/css|wasm/i;
const WITHOUT_BODY = [204, 205, 304];

interface Content {
  headers: Record<string, string>;
  body?: string | Buffer | Readable;
}

export async function sendResponse(
  deps: TriggerDeps,
  reply: FastifyReply,
  runId: string,
  response: FlowResponse,
): Promise<FastifyReply> {
  const value = WITHOUT_BODY.includes(response.status) ? null : response.body;
  const { headers, body }: Content = isFileRef(value)
    ? await fileContent(deps, runId, value, response.headers)
    : await contentOf(value, response.headers).catch(refuse);
  if (LOADABLE.test(headers['content-type'] ?? '')) headers['content-type'] = 'text/plain; charset=utf-8';
  // As bytes, or the route's schema for its standard answer would be applied to it.
  const bytes = typeof body === 'string' ? Buffer.from(body) : body;
  return reply
    .status(response.status)
    .headers({ 'cache-control': 'no-store', ...headers })
    .headers({ 'content-security-policy': SANDBOX, 'x-content-type-options': 'nosniff' })
    .send(bytes);
}

/** Only the id is believed, and only if the run holds that file: a caller can write a reference too. */
async function fileContent(
  { files }: TriggerDeps,
  runId: string,
  { id }: FileRef,
  headers: FlowResponse['headers'],
): Promise<Content> {
  const open = await files.openInRun(runId, id);
  if (!open) throw cannotSend('Its body is a file that this run does not have.');
  const { name, type, size } = open.file;
  const usual = { 'content-type': type, 'content-disposition': contentDisposition(name) };
  return { headers: { ...usual, ...headers, 'content-length': String(size) }, body: Readable.from(open.chunks()) };
}

function refuse(thrown: unknown): never {
  throw thrown instanceof CallProblem ? cannotSend(thrown.message) : thrown;
}

function cannotSend(why: string): ApiError {
  return new ApiError(500, `The flow's response could not be sent. ${why}`, { code: 'bad-response' });
}
