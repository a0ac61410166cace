import {
  InsufficientScopeError,
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  UnsupportedProtocolVersionError,
} from '@modelcontextprotocol/client';
import { networkProblem } from '../network/faults.ts';
import { CallProblem, problemOfReply, RetryableError, rootCauseOf, TOOLS_PAGE } from '../problem.ts';
import { CONNECTION_CLOSED } from './mcp-replies.ts';

/** What a proxy answers when the server behind it is slow. */
const TIMED_OUT = -32001;
const WRONG_REQUESTS: number[] = [
  ProtocolErrorCode.InvalidRequest,
  ProtocolErrorCode.MethodNotFound,
  ProtocolErrorCode.InvalidParams,
];

/** The server refused a token, and there is no other. Its cause says why. */
export class NoNewerToken extends Error {}

/** The server answered with an error, as opposed to not answering. */
export function isRefusal(thrown: unknown): boolean {
  if (thrown instanceof NoNewerToken || thrown instanceof InsufficientScopeError) return true;
  if (thrown instanceof SdkHttpError) return thrown.status >= 400;
  return thrown instanceof ProtocolError && ![TIMED_OUT, CONNECTION_CLOSED].includes(thrown.code);
}

export function refusesSignIn(thrown: unknown): thrown is SdkHttpError {
  return thrown instanceof SdkHttpError && (thrown.status === 401 || thrown.status === 403);
}

export function mcpProblem(thrown: unknown, name: string, seconds: number): CallProblem {
  const cause = rootCauseOf(thrown);
  if (cause instanceof CallProblem) return cause;
  if (thrown instanceof SdkError && thrown.code === SdkErrorCode.RequestTimeout) {
    return new RetryableError(`${name} did not answer within ${seconds} s. It may have acted on the call.`);
  }
  if (thrown instanceof InsufficientScopeError) {
    const scope = thrown.requiredScope ? `the scope "${thrown.requiredScope}"` : 'a wider scope';
    return new CallProblem(`${name} needs ${scope}. Add it on the Tools page, and sign in again.`, TOOLS_PAGE);
  }
  if (refusesSignIn(thrown)) {
    const advice = 'Check its secret headers or its OAuth sign-in.';
    return new CallProblem(`${name} refused the sign-in (${thrown.status}). ${advice}`, TOOLS_PAGE);
  }
  if (thrown instanceof UnsupportedProtocolVersionError) {
    const revisions = thrown.supported.join(', ');
    return new CallProblem(
      `${name} takes only revisions of MCP that Signalbox doesn't speak: ${revisions}.`,
      TOOLS_PAGE,
    );
  }
  const { message } = networkProblem(thrown, name);
  if (thrown instanceof ProtocolError) {
    return new (WRONG_REQUESTS.includes(thrown.code) ? CallProblem : RetryableError)(message);
  }
  const status = thrown instanceof SdkHttpError && isRefusal(thrown) ? thrown.status : undefined;
  return problemOfReply(message, { status }, TOOLS_PAGE);
}
