import type { ReplayGroup } from '@signalbox/contracts/replay';
import type { ReplayResult } from '@signalbox/engine';

/** Gathers the runs that part at the same place and in the same direction, with the same outcomes before and after. */
export class Findings {
  readonly #groups = new Map<string, ReplayGroup>();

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

  get groups(): ReplayGroup[] {
    return [...this.#groups.values()].sort(
      (a, b) => a.verdict.localeCompare(b.verdict) || b.runIds.length - a.runIds.length,
    );
  }
}
