import type { Json, JsonObject, Verdict } from '@signalbox/conditions';
import type { Outcome } from '@signalbox/graph';
import type { TranscriptEntry } from '../calls.ts';
import type { EventOf, FlowResponse, RunEvent, RunStatus } from '../events.ts';
import { eventsOf } from './exchanges.ts';

export interface StepReport {
  id: string;
  status: 'ok' | 'failed' | 'waiting';
  result: Json;
  /** As sent, on actions. */
  args?: JsonObject;
}

/** What `signalbox run --json` prints. */
export interface RunReport {
  status: RunStatus;
  outcome: Outcome | null;
  /** The message of the end that gave the outcome, or the reviewer's comment. */
  message?: string;
  result: Json;
  /** What a Respond step sent. */
  response?: FlowResponse;
  steps: StepReport[];
  skipped: { id: string; reason: string }[];
  decisions: { id: string; verdict: Verdict; reason: string }[];
  notes: { id: string; text: string }[];
  stm: JsonObject;
  transcript: TranscriptEntry[];
  /** Who is asked, while a review waits. Empty for the admins. */
  reviewers: string[];
}

export function reportOf(events: RunEvent[]): RunReport {
  const steps = stepsOf(events);
  const ran = new Set(steps.map((step) => step.id));
  const skips = new Map(eventsOf(events, 'step-skipped').map(({ step, reason }) => [step, { id: step, reason }]));
  const standing = standingOf(events);
  const response = responseIn(events);
  return {
    ...standing,
    result: resultAfter(events),
    ...(response && { response }),
    steps,
    skipped: [...skips.values()].filter(({ id }) => !ran.has(id)),
    decisions: eventsOf(events, 'decided').map(({ id, verdict, reason }) => ({ id, verdict, reason })),
    notes: eventsOf(events, 'noted').map(({ step, text }) => ({ id: step, text })),
    stm: scratchpadAfter(events),
    transcript: eventsOf(events, 'said').map(({ role, text, step, by }) => ({ role, text, step, ...(by && { by }) })),
    reviewers: standing.status === 'waiting' ? reviewersAsked(events) : [],
  };
}

/** Where a run stands after these events. */
export function standingOf(events: RunEvent[]): Pick<RunReport, 'status' | 'outcome' | 'message'> {
  const last = events.findLast(
    ({ type }) => type !== 'call-answered' && type !== 'message-sent' && type !== 'cancel-requested',
  );
  if (last?.type === 'run-waiting') return { status: 'waiting', outcome: last.outcome };
  if (last?.type !== 'run-finished') return { status: 'running', outcome: null };
  return { status: last.status, outcome: last.outcome, ...(last.message && { message: last.message }) };
}

/** A flow that declares outputs has them once it has ended, unless it failed or was stopped. */
export function outputsAfter(events: RunEvent[]): JsonObject | undefined {
  return eventsOf(events, 'run-finished')[0]?.outputs?.values;
}

/** The outputs, or else that of the last step. Of steps side by side the later in the document counts. */
export function resultAfter(events: RunEvent[]): Json {
  return outputsAfter(events) ?? eventsOf(events, 'step-finished').findLast((event) => !event.aside)?.result ?? null;
}

export function responseIn(events: RunEvent[]): FlowResponse | undefined {
  return eventsOf(events, 'responded')[0]?.response;
}

/** All that was written, on any branch. */
export function scratchpadAfter(events: RunEvent[]): JsonObject {
  const writes = new Map<string, EventOf<'wrote'>>();
  for (const write of eventsOf(events, 'wrote')) {
    if (!write.nested && write.order >= (writes.get(write.key)?.order ?? 0)) writes.set(write.key, write);
  }
  return Object.fromEntries([...writes].flatMap(([key, { value }]) => (value === undefined ? [] : [[key, value]])));
}

function stepsOf(events: RunEvent[]): StepReport[] {
  const steps = new Map<number, StepReport>();
  for (const event of events) {
    if (event.type === 'step-started') steps.set(event.execution, { id: event.step, status: 'waiting', result: null });
    const step = 'execution' in event ? steps.get(event.execution) : undefined;
    if (!step) continue;
    if (event.type === 'turn-failed') Object.assign(step, { status: 'failed', result: { error: event.error } });
    if (event.type === 'step-finished') {
      const status = step.status === 'failed' ? 'failed' : event.status;
      Object.assign(step, { status, result: event.result }, event.args && { args: event.args });
    }
  }
  return [...steps.values()];
}

function reviewersAsked(events: RunEvent[]): string[] {
  const answered = new Set(
    [...eventsOf(events, 'call-answered'), ...eventsOf(events, 'call-withdrawn')].map(({ call }) => call),
  );
  const asked = eventsOf(events, 'call-made').flatMap(({ call }) =>
    call.kind === 'review' && !answered.has(call.id) ? call.reviewers : [],
  );
  return [...new Set(asked)];
}
