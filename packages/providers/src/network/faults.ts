import { CALL_LIMITS } from '../limits.ts';
import { CallProblem, RetryableError, rootCauseOf } from '../problem.ts';

export function replyTooLarge(limit: number = CALL_LIMITS.toolReplyBytes): CallProblem {
  return new CallProblem(`The reply is larger than the limit of ${Math.floor(limit / 1024 ** 2)} MB. Ask for less.`);
}

/** What a failed exchange with `who` comes to. */
export function networkProblem(thrown: unknown, who: string): CallProblem {
  const cause = rootCauseOf(thrown);
  if (cause instanceof CallProblem) return cause;
  return new RetryableError(`The call to ${who} failed: ${cause.message.trim().replace(/\.$/, '')}.`);
}
