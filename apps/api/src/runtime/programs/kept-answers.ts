import type { Answer, Call, RunEvent } from '@signalbox/engine';

/** What an earlier run was told, for "run from here". */
export interface KeptAnswers {
  /** By the name that `CallNames` gives. */
  answers: Record<string, Answer>;
  messages: string[];
}

/** Names calls by what they ask and how often that was asked before. Unlike their ids, these survive an edit. */
export class CallNames {
  readonly #counts = new Map<string, number>();

  next(call: Call): string {
    const questions = call.kind === 'judge' ? call.questions.map(({ key }) => key) : [];
    const asked = JSON.stringify([call.kind, call.step, call.kind === 'tool' ? call.tool : questions]);
    const count = (this.#counts.get(asked) ?? 0) + 1;
    this.#counts.set(asked, count);
    return `${asked}${count}`;
  }
}

/** Undefined if the run has no such execution. */
export function keptBefore(events: RunEvent[], execution: number): KeptAnswers | undefined {
  const kept: KeptAnswers = { answers: {}, messages: [] };
  const names = new CallNames();
  const nameOfCall = new Map<string, string>();
  let isBefore = true;
  for (const event of events) {
    if (event.type === 'step-started' && event.execution === execution) isBefore = false;
    if (event.type === 'said' && event.role === 'user' && isBefore) kept.messages.push(event.text);
    if (event.type === 'call-made' && isBefore) nameOfCall.set(event.call.id, names.next(event.call));
    // A parallel branch's answer counts even if it came later, as it owes nothing to the chosen step.
    const name = event.type === 'call-answered' && nameOfCall.get(event.call);
    if (name) kept.answers[name] = event.answer;
  }
  return isBefore ? undefined : kept;
}
