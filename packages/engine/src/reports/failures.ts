import type { Answer, AnswerTo, Call } from '../calls.ts';
import type { RunEvent } from '../events.ts';

/**
 * Counts what failed in a run: steps, turns of a chat, and the calls whose failure fails neither, which are an agent's
 * tools, questions, routes by model and extractions. A completed run with any is "completed with failures".
 */
export class FailureCount {
  total = 0;
  readonly #open = new Map<string, Call>();

  add(event: RunEvent): void {
    if (event.type === 'turn-failed' || (event.type === 'step-finished' && event.status === 'failed')) this.total++;
    else if (event.type === 'call-made' && failsQuietly(event.call)) this.#open.set(event.call.id, event.call);
    else if (event.type === 'call-answered') {
      const call = this.#open.get(event.call);
      if (call && hasFailed(call, event.answer)) this.total++;
      this.#open.delete(event.call);
    }
  }
}

export function failuresIn(events: RunEvent[]): number {
  const count = new FailureCount();
  for (const event of events) count.add(event);
  return count.total;
}

function failsQuietly(call: Call): boolean {
  return call.kind === 'tool' ? call.usedBy !== undefined : call.kind !== 'agent' && call.kind !== 'review';
}

function hasFailed(call: Call, answer: Answer): boolean {
  if ('error' in answer) return true;
  if (call.kind !== 'judge') return false;
  const { answers = [] } = answer as Extract<AnswerTo<'judge'>, { answers: unknown }>;
  for (const place of call.questions.keys()) {
    const own = answers[place];
    if (!own || 'error' in own) return true;
    if (own.yes && call.firstOnly) break;
  }
  return false;
}
