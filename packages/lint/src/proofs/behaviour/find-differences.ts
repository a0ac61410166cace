import { eventsOf, pathOf, standingOf } from '@signalbox/engine';
import { withoutItems } from '@signalbox/graph';
import type { Difference } from './behaviour.ts';
import { isSame } from './essence.ts';
import { type Lead, type LeadSource, leadsOf, passingLeads, whereNewlyApproved } from './leads.ts';
import { mapBoth, type Pair } from './pair.ts';
import { goDifferently, partingsOf } from './partings.ts';
import { followsPlan, plansOf } from './plans.ts';
import { type Played, TwinTrials } from './play-both.ts';
import { hasWholeRuns } from './whole-runs.ts';
import { reasonOf, textOf } from './words.ts';

/** Looks for runs that go differently, within a budget of engine events. Only what the engine has played counts. */
export class DifferenceSearch {
  /** False once a lead was left for want of budget. */
  isComplete = true;
  /** The model allows a request that is newly approved, whether or not one was found. */
  mayApproveMore = false;
  /** One for each place, direction and pair of outcomes. */
  private readonly found = new Map<string, Difference>();
  private readonly trials: TwinTrials;

  constructor(events: number) {
    this.trials = new TwinTrials(events);
  }

  get differences(): Difference[] {
    return [...this.found.values()];
  }

  searchIn(pair: Pair): void {
    const known = this.found.size;
    this.follow(pair, leadsOf(pair));
    if (this.found.size === known) this.follow(pair, passingLeads(pair, true), true);
    pair.logic.budget.refill();
    if (pair.standing.failsClosed)
      this.mayApproveMore ||= pair.attempt(1, () => pair.isPossible(whereNewlyApproved(pair))) ?? true;
  }

  /** As a `lastResort`, it stops at the first difference, and what it leaves out is not missed. */
  private follow(pair: Pair, sources: LeadSource[], lastResort = false): void {
    const known = this.found.size;
    const isPredicted = hasWholeRuns(pair);
    const floor = lastResort ? this.trials.eventsLeft * 0.75 : 0;
    pair.logic.budget.refill();
    for (const [done, source] of sources.entries()) {
      if (lastResort && this.found.size > known) return;
      const ahead = sources.length - done;
      // Most sources have no lead, so one that does may have more than its even share.
      const leads = this.trials.eventsLeft > floor ? pair.attempt(Math.min(ahead, 30), source) : undefined;
      const tried = leads?.map(
        (lead) => this.trials.eventsLeft > floor && pair.attempt(leads.length, () => this.try(pair, lead, isPredicted)),
      );
      if (!lastResort && !tried?.every(Boolean)) this.isComplete = false;
    }
  }

  /** Goes on until the engine takes a run the way that the models say, or a difference shows where they can't say. */
  private try(pair: Pair, lead: Lead, isPredicted: boolean): true {
    if (!pair.isPossible(lead.runs)) return true;
    // A lead that comes to nothing must leave events for the rest.
    const floor = this.trials.eventsLeft * 0.9;
    for (const plan of plansOf(pair, lead)) {
      if (this.trials.eventsLeft < floor) break;
      const played = this.trials.play(pair, lead.side, plan);
      const shown = played.find((each) => goDifferently(each.runs) && !misfitsOneVersion(each));
      if (shown) this.keep(pair, shown);
      const last = played.at(-1);
      if (isPredicted ? last && followsPlan(pair, plan, last) : shown) break;
    }
    return true;
  }

  private keep(pair: Pair, played: Played): void {
    const [before, after] = mapBoth(played.runs, (events) => ({ outcome: standingOf(events).outcome, events }));
    for (const parting of partingsOf(pair, played.runs)) {
      const at = withoutItems(parting.at);
      const direction = parting.fork?.targets.map((ids) => ids.map(withoutItems));
      const key = JSON.stringify([at, before.outcome, after.outcome, direction]);
      if (this.found.has(key)) continue;
      const [text, reason] = [textOf(pair, played, parting), reasonOf(pair, parting)];
      this.found.set(key, { at, text, ...(reason && { reason }), witness: played.script, before, after });
    }
  }
}

/** A reply in the form that one version asks for fails the other, whose model would have been asked for another form. */
function misfitsOneVersion({ runs }: Played): boolean {
  const [was, is] = mapBoth(runs, (events) => {
    const calls = eventsOf(events, 'call-made').map(({ call }) => call);
    return new Map(calls.flatMap((call) => (call.kind === 'agent' ? [[call.step, [call.markers, call.fields]]] : [])));
  });
  const failed = mapBoth(runs, (events) => new Set(pathOf(events).failed));
  return [...was].some(
    ([step, form]) => is.has(step) && !isSame([form, is.get(step)]) && failed[0].has(step) !== failed[1].has(step),
  );
}
