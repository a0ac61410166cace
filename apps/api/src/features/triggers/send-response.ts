import type { FlowResponse } from '@signalbox/engine';
import { CallProblem } from '@signalbox/providers/problem';
import { contentOf } from '@signalbox/providers/tools/http-content';
import type { FastifyReply } from 'fastify';
import { ApiError } from '../../platform/http/api-error.ts';
import type { TriggerDeps } from './deps.ts';

/** A browser gives such a page an origin of its own, and runs no script and sends no form in it. */
const SANDBOX = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";
/** The app's pages may load scripts and styles from its origin, so nothing that a flow sends may pass for one. */
const LOADABLE = /(java|ecma|j|live)script|text\/css|wasm/i;
const WITHOUT_BODY = [204, 205, 304];

export async function sendResponse(
  _deps: TriggerDeps,
  reply: FastifyReply,
  _runId: string,
  { status, headers: given, body: value }: FlowResponse,
): Promise<FastifyReply> {
  const { headers, body } = await contentOf(WITHOUT_BODY.includes(status) ? null : value, given).catch(cannotSend);
  if (LOADABLE.test(headers['content-type'] ?? '')) headers['content-type'] = 'text/plain; charset=utf-8';
  return reply
    .status(status)
    .headers({ 'cache-control': 'no-store', ...headers })
    .headers({ 'content-security-policy': SANDBOX, 'x-content-type-options': 'nosniff' })
    .send(body === undefined ? undefined : Buffer.from(body));
}

function cannotSend(thrown: unknown): never {
  if (!(thrown instanceof CallProblem)) throw thrown;
  throw new ApiError(500, `The flow's response could not be sent. ${thrown.message}`, { code: 'bad-response' });
}
