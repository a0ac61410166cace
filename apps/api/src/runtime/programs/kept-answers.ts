import { type Answer, type Call, exchangesOf, LogAddresses, type RunEvent } from '@signalbox/engine';
import type { ScriptedMessage } from '@signalbox/graph';

/** What an earlier run was told, for "run from here". */
export interface KeptAnswers {
  /** By `keptKeyOf`. */
  answers: Record<string, Answer>;
  messages: ScriptedMessage[];
}

/** An address survives an edit, so with it goes what would make the answer senseless: another tool, or other questions. */
export function keptKeyOf(call: Call, address: string | undefined = call.id): string {
  const questions = call.kind === 'judge' ? call.questions.map(({ key }) => key) : [];
  return JSON.stringify([address, call.kind === 'tool' ? call.tool : questions]);
}

/** Undefined if the run has no such execution. */
export function keptBefore(events: RunEvent[], execution: number): KeptAnswers | undefined {
  const kept: KeptAnswers = { answers: {}, messages: [] };
  const addresses = new LogAddresses(events);
  const keys = new Map<string, string>();
  let isBefore = true;
  for (const event of events) {
    if (event.type === 'step-started' && event.execution === execution) isBefore = false;
    if (event.type === 'said' && event.role === 'user' && isBefore)
      kept.messages.push(event.file ? { text: event.text, file: event.file } : event.text);
    if (event.type === 'call-made' && isBefore)
      keys.set(event.call.id, keptKeyOf(event.call, addresses.ofCall(event.call.id)));
  }
  // A parallel branch's answer counts even if it came later, as it owes nothing to the chosen step.
  for (const { call, answer } of exchangesOf(events)) {
    const key = keys.get(call.id);
    if (key) kept.answers[key] = answer;
  }
  return isBefore ? undefined : kept;
}
