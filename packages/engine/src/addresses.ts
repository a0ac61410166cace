import { itemPrefix } from '@signalbox/graph';
import fnv1a from '@sindresorhus/fnv1a';
import type { CallKind } from './calls.ts';
import type { EventOf, RunEvent } from './events.ts';

const PLAIN_ID = /^[\w-]+$/;
const LONGEST_PATH = 120;

/**
 * Where one visit to a step is: `refund@2/pay@1` is the first `pay` in the second call of the flow at `refund`.
 * An address goes into headers and indexes, so a path that is long or holds other characters is hashed.
 */
export function stepAddress(frame: string, stepId: string, visit: number): string {
  return `${stepPath(frame, stepId)}@${visit}`;
}

/** One item of a visit to a For each: `sorted@1[2]/sort@1` is the first `sort` in the third item. */
export function itemAddress(each: string, index: number): string {
  return `${each}[${index}]`;
}

function stepPath(frame: string, stepId: string): string {
  const path = frame ? `${frame}/${stepId}` : stepId;
  if (PLAIN_ID.test(stepId) && path.length <= LONGEST_PATH) return path;
  return `~${fnv1a(JSON.stringify([frame, stepId]), { size: 128 }).toString(36)}`;
}

/** Numbers the calls of one visit, each kind apart: `pay@1.tool.1`. */
export class CallOrdinals {
  private readonly counts: Partial<Record<CallKind, number>> = {};

  next(step: string, kind: CallKind): string {
    const ordinal = (this.counts[kind] ?? 0) + 1;
    this.counts[kind] = ordinal;
    return `${step}.${kind}.${ordinal}`;
  }
}

interface Visit {
  address: string;
  /** The address of the step that called its flow, and what goes before the ids in that flow's events. */
  frame: { address: string; prefix: string };
  step: string;
  calls: CallOrdinals;
}

/** Reads addresses off a log, event by event. They come from where things are, whatever ids the log gave its calls. */
export class LogAddresses {
  private readonly visits = new Map<number, Visit>();
  private readonly counts = new Map<string, number>();
  private readonly calls = new Map<string, string>();

  constructor(events: readonly RunEvent[] = []) {
    for (const event of events) this.observe(event);
  }

  ofExecution(execution: number): string | undefined {
    return this.visits.get(execution)?.address;
  }

  ofCall(id: string): string | undefined {
    return this.calls.get(id);
  }

  observe(event: RunEvent): void {
    if (event.type === 'step-started') {
      const { step, execution } = event;
      const frame = this.frameOf(event);
      const stepId = step.slice(frame.prefix.length);
      const path = stepPath(frame.address, stepId);
      const visit = (this.counts.get(path) ?? 0) + 1;
      this.counts.set(path, visit);
      this.visits.set(execution, { address: `${path}@${visit}`, frame, step, calls: new CallOrdinals() });
    } else if (event.type === 'call-made') {
      const visit = this.visits.get(event.call.execution);
      if (visit) this.calls.set(event.call.id, visit.calls.next(visit.address, event.call.kind));
    }
  }

  /** A delegate, which has a `task`, is in its caller's flow. */
  private frameOf({ caller, item, task }: EventOf<'step-started'>): Visit['frame'] {
    const visit = caller === undefined ? undefined : this.visits.get(caller);
    if (!visit) return { address: '', prefix: '' };
    if (item !== undefined) return { address: itemAddress(visit.address, item), prefix: itemPrefix(visit.step, item) };
    return task === undefined ? { address: visit.address, prefix: `${visit.step}/` } : visit.frame;
  }
}
