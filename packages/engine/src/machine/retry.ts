import { DEFAULT_RETRY, describeDuration, RUN_LIMITS, retryOf } from '@signalbox/graph';
import type { Answer, Attempt, CallError } from '../calls.ts';
import type { Work } from './coroutines.ts';
import type { Execution } from './execution.ts';
import { pauseFor } from './pause.ts';

/** A timeout, a conflict and a rate limit. */
const PASSING_REFUSALS = [408, 409, 429];

/** Whether the same request would be refused again. */
export function isLastingRefusal(status: number | undefined): boolean {
  return status !== undefined && status >= 400 && status < 500 && !PASSING_REFUSALS.includes(status);
}

type Ask<Given> = (attempt: { attempt?: Attempt }) => Work<Given>;

/** Makes a call as often as the step's `retry` allows, until it succeeds. `ask` spreads what it is given into the call. */
export function withRetries<Given extends Answer>(execution: Execution, ask: Ask<Given>): Work<Given> {
  const retry = retryOf(execution.step);
  return retry ? attemptInTurn(execution, retry, ask) : ask({});
}

function* attemptInTurn<Given extends Answer>(
  execution: Execution,
  { attempts = DEFAULT_RETRY.attempts, delaySeconds = DEFAULT_RETRY.delaySeconds }: Partial<typeof DEFAULT_RETRY>,
  ask: Ask<Given>,
): Work<Given> {
  for (let number = 1; ; number++) {
    const answer = yield* ask({ attempt: { number, of: attempts } });
    if (!('error' in answer) || number >= attempts) return answer;
    const failure = answer as CallError;
    const objection = objectionTo(failure);
    if (objection) {
      execution.note(`It was not tried again, as ${objection}.`);
      return answer;
    }
    const doubled = Math.min(delaySeconds * 2 ** (number - 1), RUN_LIMITS.retryDelaySeconds);
    yield* pauseFor(execution, failure.retryAfterSeconds ?? doubled, { number: number + 1, of: attempts });
  }
}

function objectionTo(failure: CallError): string | undefined {
  const { status, final, retryAfterSeconds = 0 } = failure;
  if (isLastingRefusal(status)) return `a refusal with status ${status} would come again`;
  if (final && 'outcomeUnknown' in failure) return 'the call may have taken effect, and is not marked safe to repeat';
  if (final) return 'it would fail in the same way';
  if (retryAfterSeconds <= RUN_LIMITS.retryDelaySeconds) return undefined;
  return `the server asked for a pause of over ${describeDuration(RUN_LIMITS.retryDelaySeconds)}`;
}
