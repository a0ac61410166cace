import { LogAddresses } from '../addresses.ts';
import type { CallOf } from '../calls.ts';
import type { EventOf, FlowResponse, RunEvent } from '../events.ts';

/** What one entry into a step did. */
export interface Visit {
  step: string;
  decisions: EventOf<'decided'>[];
  moves: Pick<EventOf<'moved'>, 'to' | 'connection'>[];
  said: string[];
  response?: FlowResponse;
  memory?: CallOf<'memory'>;
  tools: CallOf<'tool'>[];
  reviews: CallOf<'review'>[];
  handover?: CallOf<'handover'>;
  /** Those of a Wait step. A retry's delay is no effect of its own. */
  waits: CallOf<'timer'>[];
  /** It has finished and waits for no call, so it will do no more. */
  isSettled: boolean;
}

/** The address of the way into a run, so that a trigger which is added or replaced is no change by itself. */
const START = '';

/** A run's visits by address, in starting order. */
export function visitsOf(events: RunEvent[]): Map<string, Visit> {
  const addresses = new LogAddresses();
  const visits = new Map<string, Visit>();
  const byExecution = new Map<number, Visit>();
  const latest = new Map<string, Visit>();
  const open = new Map<string, Visit>();
  const add = (address: string, step: string): Visit => {
    const visit = { step, decisions: [], moves: [], said: [], tools: [], reviews: [], waits: [], isSettled: false };
    visits.set(address, visit);
    return visit;
  };
  for (const event of events) {
    if (event.type === 'run-started' && !event.trigger) {
      Object.assign(add(START, event.start), { moves: [{ to: event.start }], isSettled: true });
    } else if (event.type === 'step-started') {
      addresses.observe(event);
      const visit = add(visits.size === 0 ? START : (addresses.ofExecution(event.execution) ?? ''), event.step);
      byExecution.set(event.execution, visit);
      latest.set(event.step, visit);
    } else if (event.type === 'step-finished') {
      const visit = byExecution.get(event.execution);
      if (visit) visit.isSettled = true;
    } else if (event.type === 'responded') {
      const visit = byExecution.get(event.execution);
      if (visit) visit.response = event.response;
    } else if (event.type === 'call-made') {
      const { call } = event;
      const visit = byExecution.get(call.execution);
      if (visit) open.set(call.id, visit);
      if (call.kind === 'tool') visit?.tools.push(call);
      if (call.kind === 'memory' && visit) visit.memory = call;
      if (call.kind === 'review') visit?.reviews.push(call);
      if (call.kind === 'handover' && visit) visit.handover ??= call;
      if (call.kind === 'timer' && !call.before) visit?.waits.push(call);
    } else if (event.type === 'call-answered') open.delete(event.call);
    else if (event.type === 'decided') byExecution.get(event.execution)?.decisions.push(event);
    else if (event.type === 'moved') latest.get(event.from)?.moves.push(event);
    else if (event.type === 'said' && event.role === 'assistant') latest.get(event.step)?.said.push(event.text);
  }
  for (const visit of open.values()) visit.isSettled = false;
  return visits;
}
