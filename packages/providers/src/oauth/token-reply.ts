import { isObject, type JsonObject, parseJson } from '@signalbox/conditions';
import { CallProblem, excerptOf, RetryableError, TOOLS_PAGE } from '../problem.ts';
import { redactText } from '../redact.ts';

/** The provider no longer honours the sign-in, so only another can help. */
export class GrantEnded extends CallProblem {}

const ENDED = new Set([
  'invalid_grant',
  // GitHub
  'bad_refresh_token',
  // Slack
  'invalid_refresh_token',
  'token_revoked',
  'token_expired',
  'account_inactive',
  // Microsoft
  'interaction_required',
  'consent_required',
]);
const PASSING = /^(temporarily_unavailable|server_error|internal_error|service_unavailable|ratelimited|slow_down)$/;

/**
 * A token endpoint's reply as RFC 6749 prescribes it, or its refusal as a `CallProblem`. GitHub and Slack refuse with a
 * 200. Slack calls its tokens "bot" and "user", and nests a person's. An ID token is dropped: no identity is taken from
 * it, and Microsoft's names another issuer for each tenant.
 */
export async function conformingReply(response: Response, host: string, secrets: string[]): Promise<Response> {
  const body = fieldsOf(await response.text());
  const fields = !body.access_token && isObject(body.authed_user) ? body.authed_user : body;
  const { access_token, refresh_token, expires_in } = fields;
  if (!response.ok || typeof access_token !== 'string' || !/^[ -~]+$/.test(access_token)) {
    throw refusalOf(response.status, body, host, secrets);
  }
  return Response.json({
    access_token,
    token_type: 'bearer',
    ...(typeof refresh_token === 'string' && refresh_token && { refresh_token }),
    ...(Number(expires_in) > 0 && { expires_in: Number(expires_in) }),
  });
}

function fieldsOf(text: string): JsonObject {
  const json = parseJson(text);
  return isObject(json) ? json : Object.fromEntries(new URLSearchParams(text));
}

/** It has no status, as a step would take that for the answer of the server that it called. */
function refusalOf(status: number, body: JsonObject, host: string, secrets: string[]): CallProblem {
  const code = typeof body.error === 'string' ? body.error : '';
  const said = [code, body.error_description].filter((part) => part && typeof part === 'string').join(': ');
  const reason = excerptOf(redactText(said, secrets).replace(/\s+/g, ' ').replace(/\.$/, ''), 300);
  const message = `${host} gave no token (${reason || `status ${status}`}).`;
  if (status >= 500 || status === 429 || PASSING.test(code)) return new RetryableError(message);
  return new (ENDED.has(code) ? GrantEnded : CallProblem)(message, TOOLS_PAGE);
}
