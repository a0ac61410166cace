import type { Json } from '@signalbox/conditions';
import type { AnswerTo, MemoryCall } from '../calls.ts';
import type { RunEvent } from '../events.ts';
import { memoryExcess, sizesOf } from './limits.ts';

/** The memory of a run that reaches no database. It starts empty, and holds what the run's log shows of it. */
export class RunMemory {
  private readonly byOwner = new Map<string, Map<string, Json>>();
  private readonly open = new Map<string, MemoryCall>();

  observe(event: RunEvent): void {
    if (event.type === 'call-made' && event.call.kind === 'memory') this.open.set(event.call.id, event.call);
    const call = event.type === 'call-answered' && this.open.get(event.call);
    if (!call) return;
    this.open.delete(call.id);
    const answer = event.answer as AnswerTo<'memory'>;
    if ('error' in answer) return;
    const values = this.valuesFor(call);
    for (const [name, value] of Object.entries(call.write ?? answer.result)) {
      if (value === null) values.delete(name);
      else values.set(name, value);
    }
  }

  answer(call: MemoryCall): AnswerTo<'memory'> {
    const values = this.valuesFor(call);
    const excess = call.write && memoryExcess(sizesOf(values), call.write);
    return excess ?? { result: Object.fromEntries([...values].filter(([name]) => call.read.includes(name))) };
  }

  private valuesFor({ flow, under }: MemoryCall): Map<string, Json> {
    const owner = JSON.stringify([flow, under]);
    const values = this.byOwner.get(owner) ?? new Map<string, Json>();
    this.byOwner.set(owner, values);
    return values;
  }
}
