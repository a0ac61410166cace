import type { Json } from '@signalbox/conditions';
import { isRunEvent, type LoggedEvent } from '@signalbox/contracts/run-log';
import { hasEnded, type RunState } from '@signalbox/contracts/runs';
import {
  type Answer,
  type Call,
  type Cost,
  costOf,
  type EventOf,
  FailureCount,
  isParked,
  modelNotesOf,
  type RunEvent,
  type TimerCall,
  totalCost,
  type Usage,
} from '@signalbox/engine';
import { type Outcome, withoutItems } from '@signalbox/graph';
import { ItemLogs } from './item-logs.ts';

/** An event of a stored run has a time, in milliseconds. One of a test or witness has none. */
export interface TimedEvent {
  event: LoggedEvent;
  at?: number;
}

export interface CallRecord {
  call: Call;
  answer?: Answer;
  usage?: Usage;
  cost?: Cost;
  reasoning?: string;
  /** Where the model's call didn't go as the flow asked. */
  modelNotes?: string[];
  /** What a preview needs of its tester before the call can be answered. */
  heldFor?: 'reply' | 'permission';
  /** The answer came from the run that this one was started from, where the call was the `same` or not. */
  kept?: 'same' | 'differs';
  /** The run that answers it, where its tool is a flow. */
  run?: string;
  /** It was answered without the tester's permission or the policy's approval, so no tool got it. */
  unsent?: boolean;
  /** A review that another branch's deny made pointless. */
  withdrawn?: boolean;
  /** A replay got this far, and has no answer to go on with. */
  unrecorded?: boolean;
  /** The policy's run, while it has this call to decide. */
  request?: string;
}

export interface Execution {
  number: number;
  step: string;
  status: 'running' | 'waiting' | 'stopped' | 'unknown' | 'ok' | 'failed';
  started: EventOf<'step-started'>;
  finished?: EventOf<'step-finished'>;
  startedAt?: number;
  finishedAt?: number;
  calls: CallRecord[];
  writes: EventOf<'wrote'>[];
  decisions: EventOf<'decided'>[];
  notes: string[];
}

/**
 * What a run's events add up to. Every screen that shows a run reads this. Its maps of steps and connections go by the
 * ids in the flow's document, so all the items of a For each count together.
 */
export interface Trace {
  events: TimedEvent[];
  start?: EventOf<'run-started'>;
  status: RunState;
  /** The step that a preview stands before. */
  pausedAt?: string;
  waitingFor?: EventOf<'run-waiting'>['for'];
  outcome: Outcome | null;
  /** By number, in starting order. */
  executions: Map<number, Execution>;
  /** Each step's latest execution. */
  latest: Map<string, Execution>;
  /** How often each step started, and failed. */
  visits: Map<string, { times: number; failures: number }>;
  /** The outermost For each, for each step and connection that an item came to. */
  holders: Map<string, string>;
  items: ItemLogs<TimedEvent>;
  calls: Map<string, CallRecord>;
  /** Why a step was skipped, unless it ran in another round. */
  skipped: Map<string, string>;
  /** How often each connection was taken; `<id>.back` for its backward path. */
  taken: Map<string, number>;
  /** The latest decision of each condition. */
  decisions: Map<string, EventOf<'decided'>>;
  scratchpad: Map<string, EventOf<'wrote'>>;
  unfinished: Set<Execution>;
  /** The calls that wait for the tester. */
  held: Set<CallRecord>;
  /** The waits and retries' delays that have not run out. */
  timers: Map<string, TimerCall>;
  failures: FailureCount;
}

export type Logged<Type extends LoggedEvent['type']> = Extract<LoggedEvent, { type: Type }>;

type Folds = { [Type in LoggedEvent['type']]?: (trace: Trace, event: Logged<Type>, at?: number) => void };

const FOLDS: Folds = {
  'run-started': (trace, event) => {
    trace.start = event;
  },
  'step-started': (trace, started, startedAt) => {
    const { step, execution: number } = started;
    const lists = { calls: [], writes: [], decisions: [], notes: [] };
    const execution: Execution = { number, step, status: 'running', started, startedAt, ...lists };
    trace.executions.set(number, execution);
    const id = placed(trace, step);
    const { times = 0, failures = 0 } = trace.visits.get(id) ?? {};
    trace.visits.set(id, { times: times + 1, failures });
    trace.latest.set(id, execution);
    trace.unfinished.add(execution);
    trace.skipped.delete(id);
  },
  'step-finished': (trace, finished, finishedAt) => {
    const execution = trace.executions.get(finished.execution);
    if (!execution) return;
    Object.assign(execution, { status: finished.status, finished, finishedAt });
    trace.unfinished.delete(execution);
    const visits = finished.status === 'failed' && trace.visits.get(withoutItems(finished.step));
    if (visits) visits.failures++;
  },
  'turn-failed': (trace, { execution, error }) => trace.executions.get(execution)?.notes.push(error),
  'step-skipped': (trace, { step, reason }) => {
    const id = placed(trace, step);
    if (!trace.latest.has(id)) trace.skipped.set(id, reason);
  },
  decided: (trace, event) => {
    trace.decisions.set(placed(trace, event.id), event);
    trace.executions.get(event.execution)?.decisions.push(event);
  },
  moved: (trace, { connection, by }) => {
    if (connection === undefined) return;
    const id = placed(trace, by === 'back' || by === 'goBack' ? `${connection}.back` : connection);
    trace.taken.set(id, (trace.taken.get(id) ?? 0) + 1);
  },
  wrote: (trace, event) => {
    trace.executions.get(event.execution)?.writes.push(event);
    const standing = trace.scratchpad.get(event.key);
    if (!event.nested && (!standing || standing.order <= event.order)) trace.scratchpad.set(event.key, event);
  },
  noted: (trace, { execution, text }) => trace.executions.get(execution)?.notes.push(text),
  'call-made': (trace, { call }) => {
    const record = { call };
    trace.calls.set(call.id, record);
    if (call.kind === 'timer') trace.timers.set(call.id, call);
    trace.executions.get(call.execution)?.calls.push(record);
  },
  'call-answered': (trace, event) => {
    const { call, answer, usage, cost, reasoning } = event;
    const record = trace.calls.get(call);
    const unsent = record?.heldFor === 'permission' || record?.request !== undefined;
    amend(trace, call, {
      answer,
      usage,
      cost,
      reasoning,
      modelNotes: modelNotesOf(event),
      unsent,
      heldFor: undefined,
      request: undefined,
    });
    trace.timers.delete(call);
  },
  'call-withdrawn': (trace, { call }) => amend(trace, call, { withdrawn: true, heldFor: undefined }),
  'call-held': (trace, event) => amend(trace, event.call, { heldFor: event.for }),
  'call-allowed': (trace, { call }) => amend(trace, call, { heldFor: undefined }),
  'policy-asked': (trace, { call, request }) => amend(trace, call, { request }),
  'tool-sent': (trace, { call, run }) => {
    if (run) amend(trace, call, { run });
  },
  'policy-approved': (trace, { call }) => amend(trace, call, { request: undefined }),
  'answer-kept': (trace, { call, differs }) => amend(trace, call, { kept: differs ? 'differs' : 'same' }),
  'run-paused': (trace, { step }) => {
    trace.pausedAt = step;
  },
  'run-resumed': (trace) => {
    trace.pausedAt = undefined;
  },
};

/** The id as the document has it. It notes which For each that is in. */
function placed({ holders }: Trace, runId: string): string {
  const id = withoutItems(runId);
  if (id !== runId && !holders.has(id)) holders.set(id, runId.slice(0, runId.search(/\[\d+\]\//)));
  return id;
}

function amend(trace: Trace, callId: string, change: Partial<CallRecord>): void {
  const record = trace.calls.get(callId);
  if (!record) return;
  Object.assign(record, change);
  if (record.heldFor) trace.held.add(record);
  else trace.held.delete(record);
}

export function traceOf(events: TimedEvent[]): Trace {
  const empty: Trace = {
    events: [],
    status: 'running',
    outcome: null,
    executions: new Map(),
    latest: new Map(),
    visits: new Map(),
    holders: new Map(),
    items: new ItemLogs(),
    calls: new Map(),
    skipped: new Map(),
    taken: new Map(),
    decisions: new Map(),
    scratchpad: new Map(),
    unfinished: new Set(),
    held: new Set(),
    timers: new Map(),
    failures: new FailureCount(),
  };
  return extendTrace(empty, events);
}

/** Folds in only the `events` past those of `earlier`, whose maps and records it takes over and changes. */
export function extendTrace(earlier: Trace, events: TimedEvent[]): Trace {
  const trace: Trace = { ...earlier, events, status: 'running', outcome: null, waitingFor: undefined };
  const callWith = (id: string): Call | undefined => trace.calls.get(id)?.call;
  for (const entry of events.slice(earlier.events.length)) {
    const { event, at } = entry;
    trace.items.add(entry, callWith);
    FOLDS[event.type]?.(trace, event as never, at);
    if (isRunEvent(event)) trace.failures.add(event);
  }
  settle(trace);
  return trace;
}

/** A replay calls nothing, so where one stops short, nothing is at work. */
export function replayTraceOf(events: RunEvent[]): Trace {
  const trace = traceOf(untimed(events));
  if (trace.status !== 'running') return trace;
  for (const execution of trace.unfinished) execution.status = 'unknown';
  for (const record of trace.calls.values()) record.unrecorded = !record.answer;
  return trace;
}

export function untimed(events: RunEvent[]): TimedEvent[] {
  return events.map((event) => ({ event }));
}

function settle(trace: Trace): void {
  Object.assign(trace, restOf(trace));
  if (hasEnded(trace.status)) trace.pausedAt = undefined;
  else if (trace.pausedAt !== undefined || heldCalls(trace).length > 0) trace.status = 'paused';
  const resting = hasEnded(trace.status) ? 'stopped' : 'waiting';
  const isAtWork = trace.status === 'running' && !waitsOnOtherRuns(trace);
  for (const execution of trace.unfinished) execution.status = isAtWork ? 'running' : resting;
}

/** A run is at rest only while the event that says so is the last that could have moved it. */
function restOf({ events }: Trace): Partial<Trace> {
  const moves = (event: LoggedEvent): boolean =>
    event.type === 'run-aborted' || (isRunEvent(event) && event.type !== 'message-sent');
  const last = events.findLast(({ event }) => moves(event))?.event;
  if (last?.type === 'run-aborted') return { status: 'aborted' };
  if (last?.type === 'run-finished') return { status: last.status, outcome: last.outcome };
  return last?.type === 'run-waiting' ? { status: 'waiting', waitingFor: last.for, outcome: last.outcome } : {};
}

/** Whether all that is left is up to the policy or a called flow. No event says so, as one does for a review. */
export function waitsOnOtherRuns({ status, unfinished }: Trace): boolean {
  if (status !== 'running') return false;
  const open = [...unfinished].flatMap(({ calls }) => calls.filter(({ answer, withdrawn }) => !answer && !withdrawn));
  const isElsewhere = ({ request, run }: CallRecord): boolean => request !== undefined || run !== undefined;
  return open.some(isElsewhere) && open.every((record) => isElsewhere(record) || isParked(record.call));
}

export function heldCalls(trace: Trace): CallRecord[] {
  return hasEnded(trace.status) ? [] : [...trace.held];
}

/** The run as the engine's functions take it. */
export function engineEventsOf(trace: Trace): RunEvent[] {
  return trace.events.map(({ event }) => event).filter(isRunEvent);
}

export function hasFailures(trace: Trace): boolean {
  return trace.failures.total > 0;
}

export function tokensOf(calls: Iterable<CallRecord>): number {
  return [...calls].reduce((sum, { usage }) => sum + (usage ? usage.inputTokens + usage.outputTokens : 0), 0);
}

/** Undefined where no model was paid. */
export function costOfCalls(calls: CallRecord[]): Cost | undefined {
  const paid = calls.filter(({ usage, cost }) => usage || cost !== undefined);
  return paid.length > 0 ? totalCost(paid.map(costOf)) : undefined;
}

export function variablesOf(trace: Trace): [key: string, value: Json][] {
  return [...trace.scratchpad].flatMap(([key, { value }]) => (value === undefined ? [] : [[key, value]]));
}
