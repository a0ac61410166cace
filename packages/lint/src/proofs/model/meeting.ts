import { mergeInHalves, type StepNode } from '@signalbox/graph';
import { type Logic, ODD } from '../logic/atoms.ts';
import { type Formula, NEVER } from '../logic/formulas.ts';
import { type Cases, either, isMissing, only, restricted, type Term, unknown, whereTerm } from '../values/cases.ts';
import { isSide } from '../values/evaluate.ts';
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

/** What a step sees of the branches that lead to it. They must share a base. */
export function meet(model: Model, node: StepNode, arrivals: State[]): State {
  const { logic } = model;
  return mergeInHalves(arrivals, (a, b) => {
    const arriving = {
      one: logic.without(a.reach, b.reach),
      other: logic.without(b.reach, a.reach),
      both: logic.and(a.reach, b.reach),
    };
    const reach = logic.or(a.reach, b.reach);
    const succeeded = (state: State): Formula => logic.without(state.reach, state.failed);
    return {
      reach,
      stm: a.stm.mergedWith(b.stm, (ours, theirs) => {
        const { key } = (ours ?? theirs) as Entry;
        return mergedEntry(model, node, ours ?? a.base(key), theirs ?? b.base(key), arriving);
      }),
      base: a.base,
      previous: mergedPrevious(logic, node, a.previous, b.previous, arriving),
      failed: a.failed === b.failed ? a.failed : logic.without(reach, logic.or(succeeded(a), succeeded(b))),
      epoch: a.epoch === b.epoch ? a.epoch : {},
    };
  });
}

function mergedEntry(
  { logic, keys }: Model,
  node: StepNode,
  a: Entry,
  b: Entry,
  { one, other, both }: Arriving,
): Entry {
  const { key } = a;
  const contested = restricted(logic, a.cases, both).flatMap((ours) =>
    restricted(logic, b.cases, ours.when).flatMap((theirs) =>
      standing(logic, node, { ...ours, when: theirs.when }, theirs),
    ),
  );
  const cases = united(logic, [...restricted(logic, a.cases, one), ...restricted(logic, b.cases, other), ...contested]);
  if (cases.length <= CASES_KEPT) return { key, cases, rough: a.rough || b.rough };
  const unwritten = cases.filter(({ rank, term }) => rank < 0 && isMissing(term));
  const written = stamped(keys.leftBy(logic, node, key, keys.writersOf(key)), -1, {});
  return { key, cases: either(logic, logic.any(unwritten.map(({ when }) => when)), unwritten, written), rough: true };
}

/** The write of the later round stands, and within a round that of the later step. */
function standing(logic: Logic, node: StepNode, a: Written, b: Written): Written[] {
  const [earlier, later] = a.rank <= b.rank ? [a, b] : [b, a];
  const isSure = earlier.rank < later.rank && (earlier.epoch === undefined || earlier.epoch === later.epoch);
  return isSure || a.term === b.term ? [later] : either(logic, logic.free(node, ODD), [earlier], [later]);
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
  return only(
    unknown(
      new Subject(logic, { kind: 'text', owner, joined: depth <= JOINS_FOLLOWED ? { results, depth } : undefined }),
    ),
  );
}
