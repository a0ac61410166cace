import type { PhrasingResult } from '@signalbox/contracts/chat';
import { type Call, type CompiledFlow, type EngineEvent, eventsOf, type OutsideEvent, Run } from '@signalbox/engine';
import type { AskModel, PromptCall } from './lead-to.ts';

interface Trial {
  compiled: CompiledFlow;
  lead: OutsideEvent[];
  step: string;
  ask: AskModel;
}

/** Says one thing at the prompt, and lets the engine go on until it is clear which way that leads. */
export async function tryPhrasing({ compiled, lead, step, ask }: Trial, text: string): Promise<PhrasingResult> {
  const run = Run.resume(compiled, lead);
  const events = run.feed({ type: 'message-sent', text });
  const leaves = (event: EngineEvent): boolean => event.type === 'moved' && event.from === step;
  let error: string | null = null;
  while (!events.some(leaves)) {
    const call = run.pendingCalls().find((pending) => pending.step === step);
    if (!call || !bearsOnTheWay(call)) break;
    const answer = await ask(call);
    if ('error' in answer) error ??= answer.error;
    if ('toolUses' in answer) error ??= 'The agent would call a tool here, and where that leads was not tried.';
    if ('toolUses' in answer) break;
    events.push(...run.feed({ type: 'call-answered', call: call.id, answer }));
  }
  const move = eventsOf(events, 'moved').find(leaves);
  const here = (move ? events.slice(0, events.indexOf(move)) : events).filter(
    (event) => 'step' in event && event.step === step,
  );
  return {
    text,
    connection: move?.connection ?? null,
    back: move?.by === 'back' || move?.by === 'goBack',
    extracted: Object.fromEntries(eventsOf(here, 'wrote').map(({ key, value }) => [key, value ?? null])),
    decisions: eventsOf(here, 'decided').map(({ id, verdict, reason }) => ({ id, verdict, reason })),
    error,
  };
}

/** The agent is asked only where it could report that it is done, or go back. */
function bearsOnTheWay(call: Call): call is PromptCall {
  return call.kind === 'agent' ? call.signals.length > 0 : call.kind === 'extract' || call.kind === 'judge';
}
