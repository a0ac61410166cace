import { type Exit, type Link, type LinkKind, stopsOnFailure } from '@signalbox/graph';
import { ODD } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { decideWay } from './deciding.ts';
import type { Check } from './model.ts';
import type { Visit } from './visit.ts';

export function linksOf({ node }: Visit, ...kinds: LinkKind[]): Link[] {
  return node.outgoing.filter(
    (link, at) => kinds.includes(link.kind) && !(link.kind === 'back' && isSamePath(link, node.outgoing[at - 1])),
  );
}

/** A correction has a link to each prompt that it may return to. The first stands for all, as it is decided once. */
function isSamePath(link: Link, other: Link | undefined): boolean {
  return other?.kind === link.kind && other.connection === link.connection;
}

export function sendBack(visit: Visit, link: Link, when: Formula): void {
  const { logic, node } = visit;
  visit.fillTemplates(when, 'back', link.connection);
  const ends = node.outgoing.filter((other) => isSamePath(link, other));
  for (const end of logic.choice(node, ends)) visit.send(end.option, logic.and(when, end.when));
}

/** In the runs of `when`, takes every connection that passes, or else a backward path. */
export function leaveByAll(visit: Visit, when: Formula = ALWAYS, exits?: Partial<Record<Exit, Formula>>): void {
  const { logic, model } = visit;
  let passed = NEVER;
  let halted = NEVER;
  const passing = new Map<Link, Formula>();
  for (const link of linksOf(visit, 'connection', 'order')) {
    const exit = link.connection?.exit;
    const { decided, passes, halts } = decideWay(
      visit,
      link,
      logic.and(when, exits ? ((exit && exits[exit]) ?? NEVER) : ALWAYS),
    );
    passing.set(link, logic.and(decided, passes));
    halted = logic.or(halted, halts);
  }
  for (const [link, taken] of goingOneWay(visit, passing)) {
    visit.send(link, taken);
    if (model.loops.size > 0) visit.forks = logic.or(visit.forks, logic.and(passed, taken));
    passed = logic.or(passed, taken);
  }
  const unmatched = logic.without(when, passed);
  const left = leaveByFirst(visit, linksOf(visit, 'back'), logic.without(unmatched, halted));
  visit.stranded = logic.or(left, logic.and(unmatched, halted));
}

/** Of the runs in which each link passes, those in which it doesn't give way to one that leads to another speaker. */
function goingOneWay({ logic, model, node }: Visit, passing: Map<Link, Formula>): Map<Link, Formula> {
  const { oneWay } = model.shape;
  const contested = oneWay.contestedAt(node);
  const taken = new Map(passing);
  for (const [place, link] of contested.entries()) {
    logic.budget.spend(place);
    const stronger = contested.slice(0, place).filter((other) => oneWay.silences(other, link));
    const silenced = logic.any(stronger.map((other) => taken.get(other) ?? NEVER));
    taken.set(link, logic.without(taken.get(link) ?? NEVER, silenced));
  }
  return taken;
}

/** Takes the first of the links that passes. Gives the runs that go on with none. */
export function leaveByFirst(visit: Visit, links: Link[], when: Formula): Formula {
  const { logic } = visit;
  const line: Check[] = [];
  let rest = when;
  for (const link of links) {
    const check = decideWay(visit, link, when);
    check.decided = logic.and(check.offered, rest);
    check.line = line;
    line.push(check);
    const taken = logic.and(check.decided, check.passes);
    if (link.kind === 'back') sendBack(visit, link, taken);
    else visit.send(link, taken);
    rest = logic.without(rest, logic.or(taken, check.halts));
  }
  return rest;
}

/** The runs that go on from the step. A request stops at a failure that no connection is drawn for. */
export function survives(visit: Visit, failure: Formula): Formula {
  const { logic, model, node } = visit;
  if (stopsOnFailure(node.step, model.flow)) visit.onlyFailure = failure;
  if (!model.failsClosed) return ALWAYS;
  const handlers = linksOf(visit, 'connection').flatMap(({ connection }) =>
    connection?.when && 'result' in connection.when && connection.when.result === 'failure' ? [connection] : [],
  );
  if (handlers.some(({ maxRepeats }) => maxRepeats === undefined)) return ALWAYS;
  visit.halted = handlers.length > 0 ? logic.and(failure, logic.free(node, ODD)) : failure;
  return logic.not(visit.halted);
}

/** The runs in which a failure, here or upstream, keeps all that is downstream from running. */
export function stoppedAfter({ logic, entrance, reach, onlyFailure, sent }: Visit): Formula {
  const before = entrance.state.stopped ?? NEVER;
  if (onlyFailure === NEVER) return before;
  const handled = logic.any([...sent.values()].map(({ when }) => when));
  return logic.or(before, logic.and(reach, logic.without(onlyFailure, handled)));
}
