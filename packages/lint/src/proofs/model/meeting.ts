import { mergeInHalves, type StepNode } from '@signalbox/graph';
import { type Logic, ODD } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import {
  type Cases,
  either,
  isMissing,
  isSide,
  only,
  restricted,
  type Term,
  unknown,
  whereTerm,
} from '../values/cases.ts';
import { nameOfCases } from '../values/results.ts';
import { Subject } from '../values/subject.ts';
import { anything } from '../values/unknowns.ts';
import type { Model } from './model.ts';
import { type Entry, type State, stamped, type Written } from './state.ts';

/** Past this many cases a value is taken as any that its writers could leave. */
const CASES_KEPT = 64;
/** A text that has been joined more often than this is taken as any text. */
const JOINS_FOLLOWED = 8;

/** The runs in which only the one arrives, only the other, or both. */
interface Arriving {
  one: Formula;
  other: Formula;
  both: Formula;
}

/** What a step sees of the links that lead to it, taken or not. They must share a base. */
export function meet(model: Model, node: StepNode, incoming: State[]): State {
  if (incoming.length === 1) return incoming[0] as State;
  const arrivals = incoming.filter(({ reach }) => reach !== NEVER);
  const work = mergeInHalves(arrivals.length > 0 ? arrivals : incoming.slice(0, 1), (a, b) =>
    mergedWork(model.logic, node, a, b),
  );
  const { stm, epoch } = mergeInHalves(incoming, (a, b) => ({
    ...a,
    stm: a.stm.mergedWith(b.stm, (ours, theirs) => {
      const { key } = (ours ?? theirs) as Entry;
      return mergedEntry(model, node, [ours ?? a.base(key), theirs ?? b.base(key)], work.reach);
    }),
    epoch: a.epoch === b.epoch ? a.epoch : {},
  }));
  const stopped = model.logic.any(incoming.map((state) => state.stopped ?? NEVER));
  return { ...work, reach: model.logic.without(work.reach, stopped), stm, epoch, stopped };
}

/** What comes only along the links that are taken. */
function mergedWork(logic: Logic, node: StepNode, a: State, b: State): State {
  const arriving = {
    one: logic.without(a.reach, b.reach),
    other: logic.without(b.reach, a.reach),
    both: logic.and(a.reach, b.reach),
  };
  const reach = logic.or(a.reach, b.reach);
  const succeeded = (state: State): Formula => logic.without(state.reach, state.failed);
  return {
    ...a,
    reach,
    previous: mergedPrevious(logic, node, a.previous, b.previous, arriving),
    failed: a.failed === b.failed ? a.failed : logic.without(reach, logic.or(succeeded(a), succeeded(b))),
  };
}

/** The runs that don't reach the meeting are kept apart, so that their cases don't crowd out those that it can see. */
function mergedEntry(model: Model, node: StepNode, entries: [Entry, Entry], reach: Formula): Entry {
  const reached = mergedIn(model, node, entries, reach);
  if (reach === ALWAYS) return reached;
  return { ...reached, only: { runs: reach, otherwise: mergedIn(model, node, entries, model.logic.not(reach)) } };
}

function mergedIn({ logic, keys }: Model, node: StepNode, entries: [Entry, Entry], runs: Formula): Entry {
  const [a, b] = [heldIn(logic, entries[0], runs), heldIn(logic, entries[1], runs)];
  const { key } = a;
  const cases = united(
    logic,
    a.cases.flatMap((ours) =>
      restricted(logic, b.cases, ours.when).flatMap((theirs) =>
        standing(logic, node, { ...ours, when: theirs.when }, theirs),
      ),
    ),
  );
  if (cases.length <= CASES_KEPT) return { key, cases, rough: a.rough || b.rough };
  const unwritten = cases.filter(({ rank, term }) => rank < 0 && isMissing(term));
  const written = stamped(keys.leftBy(logic, node, key, keys.writersOf(key)), -1, {});
  return { key, cases: either(logic, logic.any(unwritten.map(({ when }) => when)), unwritten, written), rough: true };
}

/** What the key holds in `runs`, whether they get to its writers or not. */
function heldIn(logic: Logic, latest: Entry, runs: Formula): Entry {
  const held: Entry = { key: latest.key, cases: [], rough: false };
  let rest = runs;
  for (let entry: Entry | undefined = latest; entry && rest !== NEVER; entry = entry.only?.otherwise) {
    const holds = entry.only?.runs ?? ALWAYS;
    const cases = restricted(logic, entry.cases, logic.and(rest, holds));
    held.cases.push(...cases);
    held.rough ||= entry.rough && cases.length > 0;
    rest = logic.without(rest, holds);
  }
  return held;
}

/** The write of the later round stands, and within a round that of the later step. */
function standing(logic: Logic, node: StepNode, a: Written, b: Written): Written[] {
  const [earlier, later] = a.rank <= b.rank ? [a, b] : [b, a];
  const isSure = earlier.rank < later.rank && (earlier.epoch === undefined || earlier.epoch === later.epoch);
  const isSame = a.term === b.term && (earlier.epoch === undefined || earlier.epoch === later.epoch);
  return isSure || isSame ? [later] : either(logic, logic.free(node, ODD), [earlier], [later]);
}

/** One case for each write, however many ways it came by. */
function united(logic: Logic, cases: Written[]): Written[] {
  const byTerm = new Map<Term, Written[]>();
  for (const each of cases) {
    const alike = byTerm.get(each.term) ?? [];
    const same = alike.find(({ rank, epoch }) => rank === each.rank && epoch === each.epoch);
    if (same) same.when = logic.or(same.when, each.when);
    else byTerm.set(each.term, [...alike, { ...each }]);
  }
  return [...byTerm.values()].flat();
}

/** Several results come to one text, unless none is an answer. */
function mergedPrevious(logic: Logic, node: StepNode, a: Cases, b: Cases, { one, other, both }: Arriving): Cases {
  if (both === NEVER && a === b) return a;
  if (a.length + b.length > CASES_KEPT) return anything(logic, node);
  const alone = [...restricted(logic, a, one), ...restricted(logic, b, other)];
  if (both === NEVER) return alone;
  const answered = whereTerm(logic, [...a, ...b], (term) => isSide(term) && !isMissing(term));
  const unanswered = either(logic, whereTerm(logic, a, isMissing), b, a);
  return [...alone, ...restricted(logic, either(logic, answered, joinedText(logic, node, [a, b]), unanswered), both)];
}

function joinedText(logic: Logic, owner: StepNode, results: Cases[]): Cases {
  const depth =
    1 + Math.max(...results.flat().map(({ term }) => (term.is === 'unknown' && term.subject.joined?.depth) || 0));
  const joined = depth <= JOINS_FOLLOWED ? { results, depth } : undefined;
  return logic.named(
    () => [owner.step.id, 'joined', results.map(nameOfCases)],
    () => only(unknown(new Subject(logic, { kind: 'text', owner, joined }))),
  );
}
