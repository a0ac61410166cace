import { asksModel, costOf, type EventOf, type RunEvent, totalCost } from '@signalbox/engine';
import { z } from 'zod';

/** What the server records beside the engine's events. The engine never reads these. */
export type ServerEvent =
  /**
   * A real tool call is about to be sent. If no answer follows in the log, its outcome is unknown.
   * Where the tool is a flow, `run` is the run that answers it.
   */
  | { type: 'tool-sent'; call: string; run?: string }
  /** A preview needs the tester: for the `reply` to a call, or for `permission` to really call a tool. */
  | { type: 'call-held'; call: string; for: 'reply' | 'permission' }
  | { type: 'call-allowed'; call: string }
  /** A tool call was put to the entry policy. `request` is the run that decides it. */
  | { type: 'policy-asked'; call: string; request: string; as: { server: string; tool: string } }
  | { type: 'policy-approved'; call: string }
  /** The answer that follows was kept from the run that this one was started from. `differs`: that call had other arguments. */
  | { type: 'answer-kept'; call: string; differs?: true }
  /** A preview stands before this step. */
  | { type: 'run-paused'; step: string }
  | { type: 'run-resumed'; stepping: boolean }
  | { type: 'breakpoints-set'; breakpoints: string[] }
  /** The server could not go on with this run. Nothing follows. */
  | { type: 'run-aborted'; error: string };

/** Who a person is, beside the name that they chose. */
export interface Account {
  id: string;
  email: string;
}

/** What a person did to a run, with what the audit log needs to know of it. */
export type SignedEvent =
  | (EventOf<'call-answered'> & { account?: Account })
  | (EventOf<'cancel-requested'> & { account?: Account; reason?: string });

export type LoggedEvent = Exclude<RunEvent, Pick<SignedEvent, 'type'>> | SignedEvent | ServerEvent;

/** `seq` counts from 1 without gaps. `at` is in milliseconds since 1970. */
export interface LogEntry {
  seq: number;
  at: number;
  event: LoggedEvent;
}

export const logEntrySchema = z.object({
  seq: z.int(),
  at: z.number(),
  event: z.unknown().describe('An object with a `type`. Later versions may add types.'),
}) as z.ZodType<LogEntry, LogEntry>;

const SERVER_EVENTS: Record<ServerEvent['type'], true> = {
  'tool-sent': true,
  'call-held': true,
  'call-allowed': true,
  'policy-asked': true,
  'policy-approved': true,
  'answer-kept': true,
  'run-paused': true,
  'run-resumed': true,
  'breakpoints-set': true,
  'run-aborted': true,
};

export function isRunEvent(event: LoggedEvent): event is RunEvent {
  return !Object.hasOwn(SERVER_EVENTS, event.type);
}

/** The log as the engine's functions take it. */
export function runEventsOf(entries: readonly LogEntry[]): RunEvent[] {
  return entries.map((entry) => entry.event).filter(isRunEvent);
}

export const stepCostSchema = z.object({
  step: z.string(),
  execution: z.int(),
  startedAt: z.number(),
  durationMs: z.number().nullable().describe('Null while the step is unfinished.'),
  inputTokens: z.int(),
  outputTokens: z.int(),
  cost: z.number().nullable().describe('In US dollars. Null if unknown.'),
});
export type StepCost = z.infer<typeof stepCostSchema>;

/** Time, tokens and cost for each execution of a step, in starting order. */
export function costsOf(entries: readonly LogEntry[], isRehearsal = false): StepCost[] {
  const costs = new Map<number, StepCost>();
  const costOfCall = new Map<string, StepCost | undefined>();
  const unanswered = new Set<string>();
  for (const { at, event } of entries) {
    if (event.type === 'step-started') {
      const { step, execution } = event;
      costs.set(execution, {
        step,
        execution,
        startedAt: at,
        durationMs: null,
        inputTokens: 0,
        outputTokens: 0,
        cost: 0,
      });
    } else if (event.type === 'step-finished') {
      const cost = costs.get(event.execution);
      if (cost) cost.durationMs = at - cost.startedAt;
    } else if (event.type === 'call-made') {
      costOfCall.set(event.call.id, costs.get(event.call.execution));
      if (asksModel(event.call) && !isRehearsal) unanswered.add(event.call.id);
    } else if (event.type === 'tool-sent' && event.run) {
      unanswered.add(event.call);
    } else if (event.type === 'call-answered') {
      unanswered.delete(event.call);
      const cost = costOfCall.get(event.call);
      if (!cost) continue;
      cost.inputTokens += event.usage?.inputTokens ?? 0;
      cost.outputTokens += event.usage?.outputTokens ?? 0;
      cost.cost = totalCost([cost.cost, costOf(event)]);
    }
  }
  for (const call of unanswered) {
    const step = costOfCall.get(call);
    if (step) step.cost = null;
  }
  return [...costs.values()];
}
