import { type Path, parseFormula, readsOf } from '@signalbox/conditions';
import { itemKeysOf, itemsOf, outputKey, type StepOf } from '@signalbox/graph';
import { FAILING, ODD } from '../../logic/atoms.ts';
import { type Formula, NEVER } from '../../logic/formulas.ts';
import {
  type Cases,
  constant,
  either,
  isMissing,
  kindOfUnknown,
  only,
  restricted,
  type Term,
  unknown,
  whereTerm,
} from '../../values/cases.ts';
import { Subject } from '../../values/subject.ts';
import { anyOf, descend } from '../../values/unknowns.ts';
import { leaveByAll, survives } from '../leaving.ts';
import { type State, stamped } from '../state.ts';
import type { Visit } from '../visit.ts';

type Each = Visit<StepOf<'each'>>;

/**
 * The body is modelled for one item, which may be any. The For each itself may give any list, or fail. Of what can
 * happen, the plain cases are those that a witness can bring about: the first item, and a result as long as the list.
 */
export function visitEach(visit: Each): void {
  const { logic, step, model } = visit;
  const found = listOf(visit);
  const isList = whereTerm(logic, found, isListTerm);
  const list = either(logic, isList, found, only(constant([])));
  const hasItems = holdsItem(visit, list, 0);
  visit.item = itemOf(visit, list, hasItems);

  const fails = visit.chance('fails', FAILING);
  const collected = either(logic, visit.chance('collects', ODD), anyList(visit, 'collected'), list);
  const result = either(logic, fails, visit.anyFailure(), collected);
  visit.write(outputKey(step), result);
  const failure = visit.setResult(result);
  // What is no list always fails it, and an empty list never does.
  visit.real = logic.or(hasItems, logic.without(isList, fails), logic.without(fails, isList));
  if (model.failsClosed) visit.overtaken = visit.chance('stops', ODD);
  leaveByAll(visit, logic.and(visit.real, logic.without(survives(visit, failure), visit.overtaken)));
}

/** A formula may give anything. Most only filter or sort the first list that they read, so that is the plain case. */
function listOf(visit: Each): Cases {
  const { logic, step } = visit;
  const expression = step.over ?? '';
  const { tree } = parseFormula(expression);
  if (tree?.type === 'path') return visit.read(tree.path);
  if (tree?.type === 'literal') return only(constant(tree.value));
  const any = either(logic, visit.chance('no list'), only(constant(null)), anyList(visit, 'over'));
  const mayBeList = (path: Path): boolean => visit.read(path).some(({ term }) => isListTerm(term));
  const source = tree && readsOf({ expression }).find(({ path }) => mayBeList(path));
  return source ? either(logic, visit.chance('another list', ODD), any, visit.read(source.path)) : any;
}

function anyList(visit: Each, what: string): Cases {
  return visit.given(what, () => anyOf(visit.logic, visit.node, { type: 'list' }));
}

function isListTerm(term: Term): boolean {
  return term.is === 'constant' ? Array.isArray(term.value) : term.is === 'unknown' && kindOfUnknown(term) === 'list';
}

function holdsItem({ logic }: Each, list: Cases, index: number): Formula {
  return logic.not(whereTerm(logic, descend(logic, list, [index]), isMissing));
}

/** What the body starts with: the first item, the second, or one of the rest, of which only what is declared is known. */
function itemOf(visit: Each, list: Cases, hasItems: Formula): State {
  const { logic, node, model, state } = visit;
  const { as, indexAs } = itemsOf(visit.step) as { as: string; indexAs: string };
  const isLater = logic.and(visit.chance('later', ODD), holdsItem(visit, list, 1));
  visit.laterItem = isLater;
  const isOfTheRest = logic.and(visit.chance('of the rest', ODD), holdsItem(visit, list, 2));
  const inOrder = (first: Cases, second: Cases, rest: Cases): Cases =>
    restricted(logic, either(logic, isLater, either(logic, isOfTheRest, rest, second), first), hasItems);

  const declared = itemKeysOf(model.shape, node)[0] ?? {};
  const anyItem = visit.given(declared, () => anyOf(logic, node, declared, { keepsNulls: true }));
  const item = inOrder(descend(logic, list, [0]), descend(logic, list, [1]), anyItem);
  const fromTwo = { fact: { through: [], test: 'below' as const, constant: 2 }, truth: false };
  const anyIndex = visit.given('index', () =>
    unknown(new Subject(logic, { kind: 'number', owner: node, givens: [[fromTwo]] })),
  );
  const index = inOrder(only(constant(0)), only(constant(1)), only(anyIndex));

  let { stm } = state;
  for (const [key, cases] of [[indexAs, index] as const, [as, item] as const]) {
    if (stm.numbers.has(key)) stm = stm.with(key, { key, cases: stamped(cases, node.rank, state.epoch), rough: false });
  }
  return { ...state, stm, reach: logic.and(visit.reach, hasItems), previous: item, failed: NEVER };
}
