import { type Outcome, startsOf, triggerKindOf, withoutItems } from '@signalbox/graph';
import { isParked } from '../call-kinds/registry.ts';
import type { Call } from '../calls.ts';
import { CannotRunError } from '../compile/cannot-run.ts';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import { startOf } from '../compile/start.ts';
import type { EventOf, RunEvent, RunStatus } from '../events.ts';
import { eventsOf } from '../reports/exchanges.ts';
import { standingOf } from '../reports/report.ts';
import { answerFromScript } from '../scripts/answer.ts';
import { playInSlices } from '../scripts/play.ts';
import { type RunCode, runSeeded } from '../scripts/run-code.ts';
import { atOnce, type Sliced } from '../slices.ts';
import { type Divergence, divergenceOf, pathDivergenceOf, type Side } from './divergence.ts';
import { type AskAgain, FreshAnswers } from './fresh-answers.ts';
import { nameIn, whichItem } from './names.ts';
import { Recording } from './recording.ts';
import { goOnAlike } from './untouched.ts';

export { CHANGE_KINDS } from './divergence.ts';
export type { AskAgain };

export interface ReplayStanding {
  status: RunStatus;
  /** For a request, what the policy said: `review` wherever a person was asked. */
  outcome: Outcome | null;
}

export interface ReplayResult extends Partial<Divergence> {
  /** `unknown`: nothing differs up to a point where it needs a reply that wasn't recorded. */
  verdict: 'same' | 'changed' | 'unknown';
  /** What people call `at`: the decision that changed or, where none did, the step at which the runs part. */
  atName?: string;
  reason: string;
  /** It is changed, and further on it needs a reply that wasn't recorded. */
  unknownAfter: boolean;
  before: ReplayStanding;
  after: ReplayStanding;
  /** The run as it would go. */
  events: RunEvent[];
  /** The run that it is compared with. */
  baseline: RunEvent[];
}

export interface LiveVersion {
  compiled: CompiledFlow;
  /** The run was made on it, so a version that repeats the record needs no second play to be the same. */
  madeTheRun: boolean;
}

interface Playback extends Side {
  /** The first call that the recording could not answer. */
  unanswered?: Call;
  /** Why it would not start. */
  refusal?: string;
}

type Finding = Pick<ReplayResult, 'verdict' | 'reason' | keyof Divergence>;

const SAME: Finding = { verdict: 'same', reason: 'It does the same.' };

/**
 * Plays a recorded run on a new version, from its recorded replies, and compares that with how it goes on the live
 * version, or else with the record. It calls nothing, but with `runCode` it runs code that has no recorded answer.
 */
export function replayRun(compiled: CompiledFlow, recorded: RunEvent[], live?: LiveVersion): ReplayResult {
  return atOnce(replayInSlices(compiled, recorded, live));
}

/** With `askAgain`, models answer what the recording can't. Tools and people never do. */
export function* replayInSlices(
  compiled: CompiledFlow,
  recorded: RunEvent[],
  live?: LiveVersion,
  runCode?: RunCode,
  askAgain?: AskAgain,
): Sliced<ReplayResult> {
  const fresh = askAgain && new FreshAnswers(askAgain);
  const recording = new Recording(recorded);
  const nameOf = (id: string): string => nameIn(compiled, id) ?? (live && nameIn(live.compiled, id)) ?? id;
  const after = yield* playBack(compiled, recorded, recording, runCode, fresh);
  let before: Playback = { events: recorded, isCutShort: standingOf(recorded).status === 'cancelled' };
  const quoted = (id: string): string => `“${nameOf(withoutItems(id))}”${whichItem(id)}`;
  const compare = (): Finding => {
    // A model that is asked again always says other words, and those must not hide another path.
    const turn = fresh && pathDivergenceOf(before, after, quoted);
    return turn ? { verdict: 'changed', ...turn } : findingOf(before, after, recording, quoted);
  };
  let finding = !live || live.madeTheRun ? compare() : undefined;
  if (live && finding?.verdict !== 'same') {
    before = yield* playBack(live.compiled, recorded, recording, runCode, fresh);
    finding = compare();
    const areBothStuck = finding.verdict === 'unknown' && before.isCutShort && after.isCutShort;
    if (areBothStuck && goOnAlike({ ...before, compiled: live.compiled }, { ...after, compiled })) finding = SAME;
  }
  finding ??= SAME;
  return {
    ...finding,
    // Runs that part at the same step are alike, whichever item it was in.
    at: finding.at && withoutItems(finding.at),
    atName: finding.at && nameOf(withoutItems(finding.at)),
    unknownAfter: finding.verdict === 'changed' && (before.unanswered ?? after.unanswered) !== undefined,
    before: standingIn(before.events),
    after: standingIn(after.events),
    events: after.events,
    baseline: before.events,
  };
}

function findingOf(before: Playback, after: Playback, recording: Recording, name: (id: string) => string): Finding {
  if (before.refusal && after.refusal) return SAME;
  if (before.refusal || after.refusal) {
    const reason = after.refusal
      ? `It would not start. ${after.refusal}`
      : 'It would start, which the live version refuses.';
    return { verdict: 'changed', change: 'path', direction: after.refusal ? 'refused' : 'started', reason };
  }
  const divergence = divergenceOf(before, after, name);
  if (divergence) return { verdict: 'changed', ...divergence };
  const call = after.unanswered ?? before.unanswered;
  if (!call) return SAME;
  const at = call.step;
  if (before.unanswered) {
    return {
      verdict: 'unknown',
      at,
      direction: 'live',
      reason: `The run has no reply to what ${name(at)} asks on the live version.`,
    };
  }
  const changed =
    call.kind === 'judge' ? `A question at ${name(at)}, or what it is judged on,` : `What ${name(at)} is shown`;
  const reason = recording.has(call)
    ? `${changed} has changed, so its recorded reply no longer holds.`
    : `${name(at)} needs a reply that was never recorded.`;
  return { verdict: 'unknown', at, reason };
}

function* playBack(
  compiled: CompiledFlow,
  recorded: RunEvent[],
  recording: Recording,
  runCode?: RunCode,
  fresh?: FreshAnswers,
): Sliced<Playback> {
  const messages = eventsOf(recorded, 'said').filter(({ role }) => role === 'user');
  const sent = eventsOf(recorded, 'message-sent');
  const [first] = eventsOf(recorded, 'run-started');
  // To ask a person is a policy's verdict, and a run that still waits for one has gone no further itself.
  const mayEndInReview = first?.trigger === 'request' || standingOf(recorded).status === 'waiting';
  let unanswered: Call | undefined;
  try {
    const events = yield* playInSlices(compiled, {
      start: startLike(compiled, first),
      message: (index) => messages[index] && { ...messages[index], at: sent[index]?.at },
      answer: (call) => {
        const answer = recording.answer(call);
        if (!answer && runCode && call.kind === 'code') return runSeeded(runCode, call);
        const asked = answer ? undefined : fresh?.answer(call);
        if (asked) {
          return asked.then((given) => {
            if (!given) unanswered ??= call;
            return given;
          });
        }
        // A write gives nothing that the run could go by.
        if (!answer && call.kind === 'memory' && call.write) return { answer: { result: {} }, delayMs: 0 };
        if (call.kind === 'timer')
          return answer ?? (recording.isStillRunning(call) ? undefined : answerFromScript({}, call));
        if (!answer && !(isParked(call) && mayEndInReview)) unanswered ??= call;
        return answer;
      },
    });
    return { events, unanswered, isCutShort: unanswered !== undefined };
  } catch (error) {
    if (!(error instanceof CannotRunError)) throw error;
    return { events: [], isCutShort: false, refusal: error.message };
  }
}

/** At the same trigger, or else at one of its kind, or else where a caller who names none would start. */
function startLike(compiled: CompiledFlow, first: EventOf<'run-started'> | undefined): EventOf<'run-started'> {
  const starts = startsOf(compiled.flow);
  const kind = first?.trigger ?? 'manual';
  const start = starts.find(({ id }) => id === first?.start) ?? starts.find((step) => triggerKindOf(step) === kind);
  if (!start && kind !== 'manual') throw new CannotRunError(`The flow has no ${kind} trigger.`);
  const { input, request, env, user, chat, at } = first ?? {};
  return startOf(compiled, { input, request, env, user, chat, trigger: start?.id, at });
}

function standingIn(events: RunEvent[]): ReplayStanding {
  if (events.length === 0) return { status: 'cancelled', outcome: null };
  const { status, outcome } = standingOf(events);
  const isRequest = events.some((event) => event.type === 'run-started' && event.trigger === 'request');
  const askedAPerson = events.some((event) => event.type === 'call-made' && event.call.kind === 'review');
  return { status, outcome: isRequest && askedAPerson ? 'review' : outcome };
}
