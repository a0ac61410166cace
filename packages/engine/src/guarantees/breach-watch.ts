import { claimOf, type Flow, referencesOf, withoutItems } from '@signalbox/graph';
import type { RunEvent } from '../events.ts';
import type { Watcher } from '../machine/watcher.ts';
import { type Breach, breachesOf, type Claimed, isAbout } from './breaches.ts';
import { Guard, together } from './guards.ts';

/** Finds what `breachesIn` does as a run goes, with no second pass over its log, of which it keeps little. */
export class BreachWatch {
  /** To be given to the `Run` whose events are observed. */
  readonly watcher: Watcher | undefined;
  private readonly flow: Flow;
  private readonly named: Set<string>;
  private readonly guards: Map<Claimed['claim'], Guard>;
  private readonly excerpt: RunEvent[] = [];
  private claims: Claimed[];
  private lastExecution = 0;
  private hasAskedPerson = false;

  constructor(flow: Flow) {
    const { guarantees = [] } = flow;
    this.flow = flow;
    this.claims = guarantees.map((guarantee) => ({ id: guarantee.id, claim: claimOf(guarantee) }));
    this.named = new Set(guarantees.flatMap(referencesOf).map(({ id }) => id));
    const guarded = this.claims.flatMap(({ claim }) => (claim.kind === 'guarded' ? [claim] : []));
    this.guards = new Map(guarded.map((claim, place) => [claim, new Guard(claim, place)]));
    this.watcher = guarded.length > 0 ? together([...this.guards.values()]) : undefined;
  }

  observe(event: RunEvent): void {
    if (this.claims.length === 0) return;
    if (event.type === 'run-started') {
      const applies = this.flow.guarantees?.map((guarantee) => isAbout(guarantee, event, this.flow));
      this.claims = this.claims.filter((_, at) => applies?.[at]);
    } else if (event.type === 'step-started') {
      const { type, step, execution } = event;
      this.lastExecution = execution;
      if (this.named.has(withoutItems(step))) this.excerpt.push({ type, step, execution });
    } else if (event.type === 'call-made' && event.call.kind === 'review' && !this.hasAskedPerson) {
      this.hasAskedPerson = true;
      this.excerpt.push(event);
    } else if (event.type === 'run-finished') {
      this.excerpt.push({ type: event.type, status: event.status, outcome: event.outcome });
    }
  }

  /** So far. */
  get breaches(): Breach[] {
    // The engine may have gone further than the log, as when the run was cancelled.
    const logged = [...this.guards].filter(
      ([, { unguarded }]) => unguarded && unguarded.execution <= this.lastExecution,
    );
    return breachesOf(this.claims, this.excerpt, new Map(logged), this.flow);
  }
}
