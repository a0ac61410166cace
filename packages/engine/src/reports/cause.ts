import { isObject } from '@signalbox/conditions';
import { failedQuietly } from '../call-kinds/registry.ts';
import type { Call } from '../calls.ts';
import type { RunEvent } from '../events.ts';

export interface Cause {
  step: string;
  error: string;
}

/** Why a run went wrong: the step that stopped it, the cap that it reached, or else the first thing that failed. */
export function causeOf(events: RunEvent[]): Cause | undefined {
  const last = events.at(-1);
  const ending = last?.type === 'run-finished' ? last : undefined;
  const cap = ending?.status === 'capped' && events.find((event) => event.type === 'cap-reached');
  if (cap) return { step: cap.step, error: cap.reason };
  const causes = [...causesIn(events)];
  return causes.findLast(({ step }) => step === ending?.step) ?? causes[0];
}

function* causesIn(events: RunEvent[]): Generator<Cause> {
  const calls = new Map<string, Call>();
  for (const event of events) {
    if (event.type === 'call-made') calls.set(event.call.id, event.call);
    else if (event.type === 'turn-failed') yield { step: event.step, error: event.error };
    else if (event.type === 'step-finished' && event.status === 'failed') {
      yield { step: event.step, error: isObject(event.result) ? String(event.result.error) : '' };
    } else if (event.type === 'call-answered') {
      const { answer } = event;
      const call = calls.get(event.call);
      const failed = ('answers' in answer ? answer.answers : [answer]).find((part) => 'error' in part);
      if (call && failed && failedQuietly(call, answer)) yield { step: call.step, error: failed.error };
    }
  }
}
