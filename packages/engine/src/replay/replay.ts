import { type Outcome, startsOf } from '@signalbox/graph';
import { CannotRunError } from '../compile/cannot-run.ts';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import { startOf } from '../compile/start.ts';
import type { RunEvent, RunStatus } from '../events.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { standingOf } from '../reports/report.ts';
import { play } from '../scripts/play.ts';
import { type Divergence, divergenceOf } from './divergence.ts';
import { Recording, Unrecorded } from './recording.ts';

export interface ReplayStanding {
  status: RunStatus;
  /** For a request, what the policy said: `review` wherever a person was asked. */
  outcome: Outcome | null;
}

export interface ReplayResult {
  /** `unknown`: from some point on it needs a reply that wasn't recorded, so nobody can say how it would end. */
  verdict: 'same' | 'changed' | 'unknown';
  /** The decision that changed or, where none did, the step at which the runs part. */
  at?: string;
  reason: string;
  before: ReplayStanding;
  after: ReplayStanding;
  events: RunEvent[];
}

/** Runs a recorded run again on another version, from its recorded replies. It calls nothing. */
export function replayRun(compiled: CompiledFlow, recorded: RunEvent[]): ReplayResult {
  const before = standingIn(recorded);
  try {
    const { events, unrecorded } = playAgain(compiled, recorded);
    const divergence = divergenceOf(recorded, events, {
      partial: unrecorded !== undefined || before.status === 'cancelled',
    });
    return { ...verdictOf(divergence, unrecorded), before, after: standingIn(events), events };
  } catch (error) {
    if (!(error instanceof CannotRunError)) throw error;
    const after: ReplayStanding = { status: 'cancelled', outcome: null };
    return { verdict: 'changed', reason: `It would not start. ${error.message}`, before, after, events: [] };
  }
}

function playAgain(compiled: CompiledFlow, recorded: RunEvent[]): { events: RunEvent[]; unrecorded?: Unrecorded } {
  const [first] = eventsOf(recorded, 'run-started');
  const start = startOf(compiled, {
    input: first?.input,
    chat: first?.chat,
    trigger: startsOf(compiled.flow).length > 1 ? first?.start : undefined,
  });
  const recording = new Recording(recorded);
  const messages = eventsOf(recorded, 'said').filter(({ role }) => role === 'user');
  let unrecorded: Unrecorded | undefined;
  const events = play(compiled, {
    start,
    message: (turn) => messages[turn]?.text,
    answer: (call) => {
      const answer = recording.answer(call);
      if (!(answer instanceof Unrecorded)) return { answer, delayMs: 0 };
      // That it would now wait for a person is itself the finding.
      if (call.kind !== 'review') unrecorded ??= answer;
      return undefined;
    },
  });
  return { events, unrecorded };
}

function verdictOf(
  divergence: Divergence | undefined,
  unrecorded: Unrecorded | undefined,
): Pick<ReplayResult, 'verdict' | 'at' | 'reason'> {
  if (!unrecorded)
    return divergence ? { verdict: 'changed', ...divergence } : { verdict: 'same', reason: 'It takes the same path.' };
  const reason = [divergence?.reason, unrecorded.reason].filter(Boolean).join(' ');
  return { verdict: 'unknown', at: divergence?.at ?? unrecorded.at, reason };
}

function standingIn(events: RunEvent[]): ReplayStanding {
  const { status, outcome } = standingOf(events);
  const isRequest = events.some((event) => event.type === 'run-started' && event.trigger === 'request');
  const askedAPerson = events.some((event) => event.type === 'call-made' && event.call.kind === 'review');
  return { status, outcome: isRequest && askedAPerson ? 'review' : outcome };
}
