import { type Condition, isValueCheck, type Json, placeholdersOf, sameContent } from '@signalbox/conditions';
import { type CompiledFlow, describeTargetIn } from '@signalbox/engine';
import {
  conditionsOf,
  definitionOf,
  formulasOf,
  handsOff,
  isBackward,
  isTrigger,
  type Link,
  nearestModelChoice,
  ownerOfReviewKey,
  repeatLimitOf,
  respelled,
  type Step,
  type StepNode,
  speaks,
  stepsReadFor,
  stopsOnFailure,
  templatesOf,
  usesModel,
  withoutLayout,
  withValueAt,
  writesOf,
} from '@signalbox/graph';
import type { Both, Pair } from './pair.ts';

// What a run can tell of a step, as data to compare. Each starts from the whole and leaves out what is known not to
// count, so a field that is added later counts until someone says otherwise.

/** Stands for any value check. The proofs compare those by what they decide. */
const VALUE_CHECK = { expression: '' };

export function isSame([one, other]: Both<unknown>): boolean {
  const plain = (data: unknown): Json => JSON.parse(JSON.stringify(data ?? null));
  return sameContent(plain(one), plain(other));
}

/** Whether the step does the same work in both versions, given the same values. */
export function worksAlike(pair: Pair, [before, after]: Both<StepNode>, wordsCount: boolean): boolean {
  const old = respelled(before.step, [...templatesOf(after.step), ...formulasOf(after.step)]);
  return isSame([
    workOf(pair.compiled[0], before, old, wordsCount),
    workOf(pair.compiled[1], after, after.step, wordsCount),
  ]);
}

function workOf(compiled: CompiledFlow, node: StepNode, step: Step, wordsCount: boolean): unknown {
  const { flow } = compiled;
  if (isTrigger(step)) return 'trigger';
  const { needsAgent, modelChoice, toolCall, talks } = definitionOf(step);
  const agent = compiled.agentOf(step);
  const { maxToolCalls, contextBudget } = compiled.limits;
  const fields = withoutLayout(withChecksMasked(withoutWords(step, wordsCount)));
  return {
    ...fields,
    name: undefined,
    parent: undefined,
    output: undefined,
    // The model has no failure for an End.
    onFailure: isEnd(step) && hasFormula(step) && stopsOnFailure(step, flow),
    // As text, since a model is shown fields in their order.
    writes: JSON.stringify(writesOf(step)),
    leavesKey: ownerOfReviewKey(flow, node.step) !== undefined,
    asksForHeaders: toolCall && stepsReadForHeaders(compiled).has(step.id),
    agent: needsAgent && [
      agent && { ...agent, id: undefined },
      nearestModelChoice(modelChoice?.(step), agent, flow.settings),
      [maxToolCalls, contextBudget, compiled.searches],
    ],
    judge: (talks || (usesModel(step) && !needsAgent)) && judgeOf(compiled),
    options: (handsOff(step) || picksByModel(step)) && node.outgoing.map((link) => optionOf(compiled, link)),
  };
}

/** The step without the words that only people read: a review's title and details, and a plain parting message. */
export function withoutWords(step: Step, wordsCount: boolean): Step {
  if (definitionOf(step).form) return { ...step, title: undefined, details: undefined } as Step;
  // An error in a formula fails the End, which sends a request to review.
  return isEnd(step) && !wordsCount && !hasFormula(step) ? ({ ...step, message: undefined } as Step) : step;
}

function withChecksMasked(step: Step): Step {
  return conditionsOf(step).reduce((masked, { place, condition }) => withValueAt(masked, place, mask(condition)), step);
}

function mask(condition: Condition | undefined): Condition | undefined {
  return condition && isValueCheck(condition) ? VALUE_CHECK : condition;
}

export function isEnd(step: Step): boolean {
  return definitionOf(step).leaves === 'nothing';
}

export function hasFormula(step: Step): boolean {
  return templatesOf(step).some(({ text }) => placeholdersOf(text).some(({ path }) => !path));
}

export function seesEarlierWork(step: Step): boolean {
  return Boolean(definitionOf(step).needsAgent) && !('context' in step && step.context === 'none');
}

export function picksByModel(step: Step): boolean {
  return definitionOf(step).leaves === 'first' && usesModel(step);
}

function optionOf(compiled: CompiledFlow, link: Link): unknown {
  return [link.kind, link.connection?.id, link.connection?.exit, describeTargetIn(compiled, link)];
}

function judgeOf({ flow, limits }: CompiledFlow): unknown {
  const { judgeModel, model, fallbackModel } = flow.settings ?? {};
  return [judgeModel || model || undefined, fallbackModel || undefined, limits.contextBudget];
}

const headerReaders = new WeakMap<CompiledFlow, Set<string>>();

function stepsReadForHeaders(compiled: CompiledFlow): Set<string> {
  const known = headerReaders.get(compiled) ?? stepsReadFor(compiled.flow, 'headers');
  headerReaders.set(compiled, known);
  return known;
}

export function conditionOn(link: Link): Condition | undefined {
  if (link.kind === 'back') return link.connection?.back?.when;
  return link.kind === 'connection' ? link.connection?.when : undefined;
}

/** What a judge is asked at the step, and which judge. Nothing where none is. */
export function questionsAt(compiled: CompiledFlow, { step, outgoing }: StepNode): unknown {
  const own = conditionsOf(step).map(({ condition }) => [condition, false] as const);
  const onWays = outgoing.map((link) => [conditionOn(link), link.connection?.fallback === true] as const);
  const questions = [...own, ...onWays].filter(([condition]) => condition && 'question' in condition);
  return questions.length > 0 ? [questions, judgeOf(compiled)] : undefined;
}

/** Where the step stands among the others. It counts even if no run gets there, since others wait for it. */
export function placeOf({ step, parent, incoming, outgoing }: StepNode): unknown {
  return [
    step.id,
    step.type,
    parent?.step.id,
    outgoing.map(({ kind, to, loopsBack }) => [kind, to.step.id, loopsBack]),
    incoming.map(({ kind, from }) => [kind, from.step.id]),
  ];
}

/** How the step is left, but for what its value checks say. */
export function waysOf({ flow }: CompiledFlow, { step, outgoing }: StepNode): unknown {
  const ways = outgoing.map((link) => [
    link.connection?.exit,
    mask(conditionOn(link)),
    repeatLimitOf(link),
    isBackward(link) && link.connection?.back?.message,
  ]);
  return [ways, stopsOnFailure(step, flow)];
}

/** A conversation goes one way, by which steps speak. */
export function speakersOf({ flow }: CompiledFlow): string[] {
  const converses = flow.steps.some((step) => definitionOf(step).talks);
  return converses ? flow.steps.flatMap((step) => (speaks(step) ? step.id : [])).sort() : [];
}
