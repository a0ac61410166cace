import type { ReplayBreach, ReplayGroup } from '@signalbox/contracts/replay';
import type { Breach, ReplayResult } from '@signalbox/engine';
import { type Flow, guaranteeName } from '@signalbox/graph';

/** Gathers the runs that part at the same place and in the same direction, with the same outcomes before and after. */
export class Findings {
  readonly #groups = new Map<string, ReplayGroup>();
  readonly #breaches = new Map<string, ReplayBreach>();

  add(flowId: string, runId: string, result: ReplayResult): void {
    const { verdict, change, at, atName, direction, reason, unknownAfter, before, after } = result;
    if (verdict === 'same') return;
    // Where a run was cut short, the outcome that it had got to says nothing.
    const isWhole = verdict === 'changed' && !unknownAfter;
    const place = {
      ...{ verdict, change, unknownAfter, flowId, at: at ?? null, atName },
      before: before.outcome,
      after: isWhole ? after.outcome : null,
    };
    const key = JSON.stringify([place, direction]);
    if (!this.#groups.get(key)?.runIds.push(runId)) this.#groups.set(key, { ...place, reason, runIds: [runId] });
  }

  addBreach(flowId: string, flow: Flow, runId: string, { id, reason }: Breach): void {
    const key = `${flowId} ${id}`;
    if (this.#breaches.get(key)?.runIds.push(runId)) return;
    const guarantee = flow.guarantees?.find((it) => it.id === id);
    this.#breaches.set(key, {
      flowId,
      id,
      name: guarantee ? guaranteeName(guarantee, flow) : id,
      reason,
      runIds: [runId],
    });
  }

  get breaches(): ReplayBreach[] {
    return [...this.#breaches.values()];
  }

  get groups(): ReplayGroup[] {
    return [...this.#groups.values()].sort(
      (a, b) => a.verdict.localeCompare(b.verdict) || b.runIds.length - a.runIds.length,
    );
  }
}
