import { eventsOf, pathOf, standingOf } from '@signalbox/engine';
import { withoutItems } from '@signalbox/graph';
import { FAILING, PLAIN } from '../logic/atoms.ts';
import type { Formula } from '../logic/formulas.ts';
import type { Model } from '../model/model.ts';
import { plansFor } from '../witness/plans.ts';
import type { Difference } from './behaviour.ts';
import { isSame } from './essence.ts';
import { endingLeads, type Lead, type LeadSource, partingLeads, passingLeads } from './leads.ts';
import { mapBoth, type Pair } from './pair.ts';
import { goDifferently, partingsOf } from './partings.ts';
import { type Played, TwinTrials } from './play-both.ts';
import { reasonOf, textOf } from './words.ts';

/** Looks for runs that go differently, within a budget of engine events. Only what the engine has played counts. */
export class DifferenceSearch {
  /** False once a lead was left for want of budget. */
  isComplete = true;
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
    this.follow(pair, [...partingLeads(pair), endingLeads(pair), ...passingLeads(pair)]);
    if (this.found.size === known) this.follow(pair, passingLeads(pair, true), true);
  }

  /** As a `lastResort`, it stops at the first difference, and what it leaves out is not missed. */
  private follow(pair: Pair, sources: LeadSource[], lastResort = false): void {
    const known = this.found.size;
    const floor = lastResort ? this.trials.eventsLeft * 0.75 : 0;
    pair.logic.budget.refill();
    for (const [done, source] of sources.entries()) {
      if (lastResort && this.found.size > known) return;
      const ahead = sources.length - done;
      // Most sources have no lead, so one that does may have more than its even share.
      const leads = this.trials.eventsLeft > floor ? pair.attempt(Math.min(ahead, 30), source) : undefined;
      const tried = leads?.map(
        (lead) => this.trials.eventsLeft > floor && pair.attempt(leads.length, () => this.try(pair, lead)),
      );
      if (!lastResort && !tried?.every(Boolean)) this.isComplete = false;
    }
  }

  private try(pair: Pair, { side, node, runs }: Lead): true {
    if (!pair.isPossible(runs)) return true;
    const model = pair.models[side];
    // A lead that comes to nothing must leave events for the rest.
    const floor = this.trials.eventsLeft * 0.9;
    for (const [goal, fillsLists] of variantsOf(pair, runs)) {
      for (const plan of plansFor(model, node, goal, FAILING, fillsLists)) {
        if (this.trials.eventsLeft < floor) return true;
        for (const played of this.trials.play(pair, side, plan)) {
          if (goDifferently(played.runs) && !misfitsOneVersion(played)) return this.keep(pair, played);
        }
      }
    }
    return true;
  }

  private keep(pair: Pair, played: Played): true {
    const [before, after] = mapBoth(played.runs, (events) => ({ outcome: standingOf(events).outcome, events }));
    for (const parting of partingsOf(pair, played.runs)) {
      const at = withoutItems(parting.at);
      const direction = parting.fork?.targets.map((ids) => ids.map(withoutItems));
      const key = JSON.stringify([at, before.outcome, after.outcome, direction]);
      if (this.found.has(key)) continue;
      const [text, reason] = [textOf(pair, played, parting), reasonOf(pair, parting)];
      this.found.set(key, { at, text, ...(reason && { reason }), witness: played.script, before, after });
    }
    return true;
  }
}

/** Plainest first: a run in which every placeholder has a value is easier to read, and no action fails in it for a blank. */
function* variantsOf(pair: Pair, runs: Formula): Iterable<[goal: Formula, fillsLists: boolean]> {
  const { logic, models } = pair;
  const filled = logic.budget.within(logic.budget.shareFor(1, 100), () => models.reduce(withoutBlanks, runs));
  if (filled !== undefined && filled !== runs) yield [filled, false];
  yield [runs, false];
  if (models.some(({ shape }) => shape.nodes.some(({ body }) => body))) yield [runs, true];
}

function withoutBlanks(runs: Formula, { logic, search, visits }: Model): Formula {
  return [...visits.values()].reduce((narrowed, { reach, fills }) => {
    const filled = logic.without(narrowed, logic.and(reach, logic.any(fills.map(({ blank }) => blank))));
    return filled !== narrowed && search.isPossible(filled, PLAIN) ? filled : narrowed;
  }, runs);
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
