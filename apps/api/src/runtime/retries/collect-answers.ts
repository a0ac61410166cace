import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { type Answer, type Call, type EventOf, failedQuietly, isParked, type ToolCall } from '@signalbox/engine';
import { idempotencyKeyOf } from '@signalbox/providers/answer';
import { type CallKeys, type EarlierAnswer, EarlierAnswers, type Inheritance } from './earlier-answers.ts';

const UNANSWERED: Answer = { error: 'The run ended while this call was under way.', outcomeUnknown: true };

interface Made extends CallKeys {
  call: Call;
  wasSent?: boolean;
  answered?: EventOf<'call-answered'>;
}

/**
 * What a retry takes over from a run: all that succeeded, and the tool calls whose outcome is unknown. If the run is
 * itself a retry, `inherited` is what it took over, and what it never came to is handed on.
 */
export function collectAnswers(runId: string, log: LoggedEvent[], inherited: Inheritance): EarlierAnswer[] {
  const earlier = new EarlierAnswers(inherited);
  const calls = new Map<string, Made>();
  const failedSteps = new Set<number>();
  for (const event of log) {
    earlier.observe(event);
    if (event.type === 'call-made') calls.set(event.call.id, { call: event.call, ...earlier.keysOf(event.call) });
    else if (event.type === 'tool-sent') Object.assign(calls.get(event.call) ?? {}, { wasSent: true });
    else if (event.type === 'call-answered') Object.assign(calls.get(event.call) ?? {}, { answered: event });
    else if (event.type === 'step-finished' && event.status === 'failed') failedSteps.add(event.execution);
  }

  // By its first try, so that a request that was tried again counts once, as it last stood.
  const answers = new Map<string, EarlierAnswer>();
  const overtaken = overtakenAmong([...calls.values()]);
  for (const made of calls.values()) {
    const { call } = made;
    const hasFailed = failedSteps.has(call.execution);
    const sentWith = (tool: ToolCall): string => earlier.idempotencyKeyOf(tool) ?? idempotencyKeyOf(runId, tool);
    const usable =
      call.kind === 'tool' ? ofTool(made, hasFailed && !call.usedBy, sentWith(call)) : ofOther(made, hasFailed);
    const kept = usable ?? overtaken.get(made);
    const first = (call.kind === 'tool' && call.repeats?.call) || call.id;
    if (kept) answers.set(answers.get(first)?.sentWith === undefined ? call.id : first, kept);
  }
  return [...answers.values(), ...earlier.left];
}

/**
 * An Action's failed calls that a later round of a loop may have made good, with other arguments. Made again, such a
 * call could succeed as well, and the card would be charged twice. So its failure stands, and the loop goes as it did.
 */
function overtakenAmong(calls: Made[]): Map<Made, EarlierAnswer> {
  const overtaken = new Map<Made, EarlierAnswer>();
  /** By series, the next request that may have taken effect. */
  const next = new Map<string, string>();
  const seen = new Set<number>();
  for (const made of calls.toReversed()) {
    const { call, series, request, place, answered, wasSent } = made;
    // Only a step's last attempt counts.
    if (series === undefined || seen.has(call.execution)) continue;
    seen.add(call.execution);
    if (!answered && !wasSent) continue;
    if (!answered || !('error' in answered.answer) || 'outcomeUnknown' in answered.answer) next.set(series, request);
    else if ((next.get(series) ?? request) !== request)
      overtaken.set(made, {
        request,
        place,
        series,
        answer: { ...answered.answer, final: true },
        at: answered.at,
        isUseless: true,
      });
  }
  return overtaken;
}

function ofTool(
  { request, place, series, wasSent, answered }: Made,
  isUseless: boolean,
  sentWith: string,
): EarlierAnswer | undefined {
  const answer = answered?.answer ?? (wasSent ? UNANSWERED : undefined);
  if (!answer) return undefined;
  if ('outcomeUnknown' in answer) return { request, place, series, answer, sentWith };
  return 'error' in answer
    ? undefined
    : { request, place, series, answer, at: answered?.at, ...(isUseless && { isUseless }) };
}

function ofOther({ call, request, answered }: Made, stepFailed: boolean): EarlierAnswer | undefined {
  if (!answered) return undefined;
  const { answer, at } = answered;
  if ('error' in answer || failedQuietly(call, answer)) return undefined;
  if ('decision' in answer && answer.decision === 'timeout') return undefined;
  // A reply that failed its step would fail it again. An agent's way to its tools is kept, so that it finds them done.
  if (stepFailed && !('toolUses' in answer)) return undefined;
  return { request, answer, at, ...(isParked(call) && { isParked: true }) };
}
