import { type EventOf, eventsOf, pathOf, type RunEvent, type RunVisit, standingOf, visitsOf } from '@signalbox/engine';
import { withoutItems } from '@signalbox/graph';
import { isSame } from './essence.ts';
import { type Both, mapBoth, type Pair } from './pair.ts';

type Decision = EventOf<'decided'>;

/** Where two runs of one script first go different ways. Ids are as the runs have them. */
export interface Parting {
  /** The decision, the connection or the step. */
  at: string;
  /** The step that both ran, with the steps that each went on to. */
  fork?: { step: string; targets: Both<string[]> };
  decisions?: Both<Decision | undefined>;
}

/** Whether the outcome is another, or the steps that run. The order of parallel branches doesn't count. */
export function goDifferently(runs: Both<RunEvent[]>): boolean {
  if (!isSame(mapBoth(runs, (events) => standingOf(events).outcome))) return true;
  const paths = mapBoth(runs, (events) => pathOf(events).ran);
  if (isSame(paths)) return false;
  if (!isSame(mapBoth(paths, (ran) => ran.toSorted()))) return true;
  const [was, is] = mapBoth(paths, (ran) => new Map([...ran.entries()].reverse().map(([place, id]) => [id, place])));
  const comesFirst = (places: Map<string, number>, { from, to }: EventOf<'moved'>): boolean =>
    (places.get(from) ?? 0) < (places.get(to) ?? 0);
  return runs.some((events) =>
    eventsOf(events, 'moved').some((move) => comesFirst(was, move) !== comesFirst(is, move)),
  );
}

/** Each decision that differs with none differing before it. Where none does, the first step that does. */
export function partingsOf(pair: Pair, runs: Both<RunEvent[]>): Parting[] {
  const [olds, news] = mapBoth(runs, visitsOf);
  const parted = [...news].flatMap(([address, visit]) => {
    const old = olds.get(address);
    const partings = old ? partingsAt(pair, [old, visit]) : [];
    return partings.length > 0 ? { step: visit.step, partings } : [];
  });
  // A For each or a called flow starts before its steps do, and is left after them.
  const innermost = parted.filter(
    (outer) => !parted.some(({ step }) => step.startsWith(`${outer.step}/`) || step.startsWith(`${outer.step}[`)),
  );
  const firsts: typeof parted = [];
  for (const each of innermost) if (!firsts.some(({ step }) => leadsTo(pair, step, each.step))) firsts.push(each);
  return firsts.length > 0 ? firsts.flatMap(({ partings }) => partings) : [{ at: oddStepOf(runs) }];
}

function partingsAt({ standing }: Pair, visits: Both<RunVisit>): Parting[] {
  const targets = mapBoth(visits, ({ moves }) => [...new Set(moves.map(({ to }) => to))].sort());
  const fork = { step: visits[1].step, targets };
  const hasMoved = !isSame(targets);
  const halts = (decision: Decision | undefined): boolean => standing.failsClosed && decision?.verdict === 'undecided';
  const passes = (decision: Decision | undefined): boolean => decision?.verdict === 'true';
  const ids = new Set(visits.flatMap(({ decisions }) => decisions.map(({ id }) => id)));
  const changed = [...ids].flatMap((at) => {
    const decisions = mapBoth(visits, (visit) => visit.decisions.findLast(({ id }) => id === at));
    const counts = (hasMoved && !isSame(mapBoth(decisions, passes))) || !isSame(mapBoth(decisions, halts));
    return counts ? { at, fork, decisions } : [];
  });
  // In a line, what comes after the one that flipped is decided in one version only.
  const flipped = changed.filter(({ decisions }) => decisions.every(Boolean));
  if (changed.length > 0) return flipped.length > 0 ? flipped : changed;
  const [lost, gained] = mapBoth(visits, ({ moves }, side) => moves.find(({ to }) => !targets[1 - side]?.includes(to)));
  const connection = ids.has(fork.step) ? undefined : (gained ?? lost)?.connection;
  return hasMoved ? [{ at: connection ?? fork.step, fork }] : [];
}

function leadsTo({ shapes }: Pair, earlier: string, later: string): boolean {
  const [from = '', to = ''] = [earlier, later].map((id) => id.split(/[[/]/)[0]);
  return shapes.some((shape) => {
    const [source, target] = [shape.node(from), shape.node(to)];
    return from === to || (source !== undefined && target !== undefined && shape.isUpstream(source, target));
  });
}

/** The first step that runs in another place, or else the one that gives the outcome. */
function oddStepOf(runs: Both<RunEvent[]>): string {
  const [was, is] = mapBoth(runs, (events) => pathOf(events).ran);
  const reached = mapBoth(runs, (events) => eventsOf(events, 'outcome-reached'));
  const oddOutcome = reached.flatMap((own, side) =>
    own.filter(
      ({ step, outcome }) => !reached[1 - side]?.some((other) => other.step === step && other.outcome === outcome),
    ),
  );
  const odd = is.find((id, place) => id !== was[place]) ?? was[is.length] ?? oddOutcome.at(-1)?.step;
  return withoutItems(odd ?? is.at(-1) ?? '');
}
