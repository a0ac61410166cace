import type { ReplayGroup } from '@signalbox/contracts/replay';
import type { ReplayResult } from '@signalbox/engine';

/** Gathers the runs that part from their record at the same place, and with the same outcomes before and after. */
export class Findings {
  readonly #groups = new Map<string, ReplayGroup>();

  add(flowId: string, runId: string, { verdict, at, reason, before, after }: ReplayResult): void {
    if (verdict === 'same') return;
    // An unknown run was cut short, so the outcome that it had got to says nothing.
    const place = {
      verdict,
      flowId,
      at: at ?? null,
      before: before.outcome,
      after: verdict === 'unknown' ? null : after.outcome,
    };
    const key = JSON.stringify(place);
    if (!this.#groups.get(key)?.runIds.push(runId)) this.#groups.set(key, { ...place, reason, runIds: [runId] });
  }

  get groups(): ReplayGroup[] {
    return [...this.#groups.values()].sort(
      (a, b) => a.verdict.localeCompare(b.verdict) || b.runIds.length - a.runIds.length,
    );
  }
}
