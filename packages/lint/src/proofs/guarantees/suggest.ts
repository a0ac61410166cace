import { isValueCheck, printTree, readsOf, type Tree, treeOf, type ValueCheck } from '@signalbox/conditions';
import { type FindFlow, mustApprove } from '@signalbox/engine';
import {
  canFail,
  claimOf,
  conditionsOf,
  definitionOf,
  type Flow,
  FlowShape,
  type Guarantee,
  idPool,
  isRequestTrigger,
  type StepNode,
} from '@signalbox/graph';
import { downstreamOf } from '../model/loops.ts';
import { Prover } from './prove.ts';

/** A guarantee's `id` here is the one that it would like to have. */
type Idea = Guarantee[];

const SUGGESTIONS = 5;
/** Of the steps that act, and of the steps and checks before each. */
const LOOKED_AT = { acting: 20, before: 30, checks: 6 };
/** As if this many proofs were still to come, so that no idea takes much of the budget. */
const PROOFS_AHEAD = 100;
const OPPOSITES = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;

/** A few guarantees that are proved today and worth keeping, best first. Their ids are free in the flow. */
export function suggestGuarantees(flow: Flow, findFlow?: FindFlow): Guarantee[] {
  const ideas = ideasFor(new FlowShape(flow));
  if (ideas.length === 0) return [];
  const prover = new Prover(flow, findFlow);
  const isProved = (guarantee: Guarantee): boolean => prover.isProved(guarantee, PROOFS_AHEAD);
  // It would be proved of a step that doesn't run, and say nothing.
  const isIdle = (guarantee: Guarantee): boolean => {
    const { id, given, step, once, never = [] } = guarantee;
    return [step ?? once ?? never].flat().some((each) => isProved({ id, given, never: [each] }));
  };
  const freshId = idPool(flow);
  const suggestions: Guarantee[] = [];
  for (const idea of ideas) {
    if (suggestions.length === SUGGESTIONS) break;
    if (idea.some((wording) => flow.guarantees?.some((stated) => covers(stated, wording)))) continue;
    const found = idea.find((wording) => isProved(wording) && !isIdle(wording));
    if (found) suggestions.push({ ...found, id: freshId(found.id) });
  }
  return suggestions;
}

/** Each idea is one thing to keep, in wordings of which the strongest is first. */
function ideasFor(shape: FlowShape): Idea[] {
  const reachable = shape.ranked.filter((node) => node.reachable);
  const acting = reachable
    .filter(({ step }) => definitionOf(step).acts)
    .slice(-LOOKED_AT.acting)
    .reverse();
  const repeatable = downstreamOf(reachable.filter(({ onLoop }) => onLoop));
  const mayRepeat = (node: StepNode | undefined): boolean => !!node && (repeatable.has(node) || mayRepeat(node.parent));
  const pairs = acting.flatMap((node, place) => acting.slice(place + 1, place + 3).map((other) => [other, node]));
  return [
    ...(shape.starts.some(({ step }) => isRequestTrigger(step)) ? checksAt(reachable).map(notApproved) : []),
    ...acting.map(approved),
    ...acting.map(checked),
    ...acting.filter(mayRepeat).map(({ step: { id } }): Idea => [{ id: `${id}_once`, once: id }]),
    ...pairs.map((pair): Idea => [{ id: 'not_both', never: pair.map(({ step }) => step.id) }]),
    ...acting.map(succeeded),
  ].filter((idea) => idea.length > 0);
}

/** A policy approves nothing by itself on one side of this check. */
function notApproved(check: ValueCheck): Idea {
  return bothWays(check)
    .filter(isOfTheInput)
    .flatMap(
      (given): Idea => [
        { id: 'denied', given, outcome: ['deny'] },
        { id: 'not_approved', given, outcome: ['deny', 'review'] },
      ],
    );
}

/** The step needs a Review's approval: always, for some input, or unless a check lets it through. */
function approved(node: StepNode): Idea {
  const before = stepsBefore(node);
  const reviews = before.filter(({ step }) => mustApprove(step)).map(({ step }) => step.id);
  const checks = checksAt(before).flatMap(bothWays);
  const afters = [...reviews.map((id) => [id]), ...(reviews.length > 1 ? [reviews] : [])];
  const { id: step } = node.step;
  const wordings = (more: Partial<Guarantee>): Idea =>
    afters.map((after) => ({ id: `${step}_approved`, ...more, step, after }));
  return [
    ...wordings({}),
    ...checks.filter(isOfTheInput).flatMap((given) => wordings({ given })),
    ...checks.flatMap((requires) => wordings({ requires })),
  ];
}

function checked(node: StepNode): Idea {
  const { id: step } = node.step;
  const checks = checksAt(stepsBefore(node)).flatMap(bothWays);
  return checks.map((requires) => ({ id: `${step}_checked`, step, requires }));
}

/** The nearest step before it whose failure keeps it from running. */
function succeeded(node: StepNode): Idea {
  const { id: step } = node.step;
  const fallible = stepsBefore(node).filter((each) => canFail(each.step) && !definitionOf(each.step).assigns);
  return fallible.map((each) => ({ id: `${step}_after_${each.step.id}`, step, after: [each.step.id] }));
}

/** Nearest first. */
function stepsBefore(node: StepNode): StepNode[] {
  const before = new Set([node]);
  for (const { incoming, parent } of before) {
    const sources = incoming.filter(({ loopsBack }) => !loopsBack).map(({ from }) => from);
    for (const each of [...sources, ...(parent ? [parent] : [])]) if (before.size <= LOOKED_AT.before) before.add(each);
  }
  return [...before].slice(1);
}

/** The value checks of the steps and of their connections. What `previous` is changes from step to step. */
function checksAt(nodes: StepNode[]): ValueCheck[] {
  return nodes
    .flatMap(({ step, outgoing }) => [
      step,
      ...outgoing.flatMap(({ kind, connection }) => (kind === 'connection' && connection) || []),
    ])
    .flatMap(conditionsOf)
    .flatMap(({ condition }) => (condition && isValueCheck(condition) ? [condition] : []))
    .filter((check) => readsOf(check).length > 0 && readsOf(check).every(({ path }) => path.root !== 'previous'))
    .slice(0, LOOKED_AT.checks);
}

function isOfTheInput(check: ValueCheck): boolean {
  return readsOf(check).every(({ path }) => path.root === 'input');
}

function bothWays(check: ValueCheck): ValueCheck[] {
  const tree = treeOf(check);
  return tree ? [check, { expression: printTree(opposite(tree)) }] : [];
}

function opposite(tree: Tree): Tree {
  if (tree.type === 'not') return tree.operand;
  if (tree.type !== 'compare' || !Object.hasOwn(OPPOSITES, tree.op)) return { type: 'not', operand: tree };
  return { ...tree, op: OPPOSITES[tree.op as keyof typeof OPPOSITES] };
}

/** Whether the flow's own guarantee is about the same thing, however it is worded. */
function covers(stated: Guarantee, idea: Guarantee): boolean {
  const [own, other] = [claimOf(stated), claimOf(idea)];
  const isSame = (a: ValueCheck | undefined, b: ValueCheck | undefined): boolean => wordsOf(a) === wordsOf(b);
  if (own.kind === 'guarded' && other.kind === 'guarded') {
    if (own.step !== other.step) return false;
    return other.after.length > 0 ? own.after.length > 0 : isSame(own.requires, other.requires);
  }
  if (own.kind === 'never' && other.kind === 'never') return own.steps.every((id) => other.steps.includes(id));
  if (own.kind === 'once' && other.kind === 'once') return own.step === other.step;
  return own.kind === 'outcome' && other.kind === 'outcome' && isSame(stated.given, idea.given);
}

function wordsOf(check: ValueCheck | undefined): string {
  const tree = check && treeOf(check);
  return tree ? printTree(tree) : '';
}
