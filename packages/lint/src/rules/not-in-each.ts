import {
  ancestorsOf,
  fitsInBody,
  isTrigger,
  moveToBody,
  RUN_LIMITS,
  responds,
  type StepNode,
  stepName,
} from '@signalbox/graph';
import type { LintContext } from '../context.ts';
import type { Finding } from '../problem.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

/** A move takes a pass over the flow, so only the first few problems come with one. */
const MOVES_OFFERED = 20;

export const notInEach: LintRule = {
  name: 'not-in-each',
  inFlow: (context) => [
    ...context.shape.nodes
      .filter(({ step, parent }) => parent && !fitsInBody(step))
      .map((node, place) => misplaced(node, place < MOVES_OFFERED, context)),
    ...tooDeep(context.shape.top),
  ],
};

function misplaced(node: StepNode, mayMove: boolean, { flow }: LintContext): Finding {
  const { step } = node;
  const each = (ancestorsOf(node).at(-1) ?? node).step;
  const why = isTrigger(step)
    ? 'A trigger starts a whole run, and each item starts at the first step of the body.'
    : responds(step)
      ? "A run has one caller to answer, which its items can't share."
      : "A run has one conversation, which its items can't share.";
  return {
    at: step.id,
    message: `${named(step)} can't be inside ${named(each)}. ${why}`,
    fixes: mayMove ? [{ label: `Move it out of ${stepName(each)}`, edits: moveToBody(flow, [step.id]) }] : undefined,
  };
}

function tooDeep(top: StepNode[]): Finding[] {
  let level = top;
  for (let depth = 0; depth < RUN_LIMITS.eachNesting; depth++) level = level.flatMap(({ body }) => body?.nodes ?? []);
  return level
    .filter(({ body }) => body)
    .map(({ step }) => ({
      at: step.id,
      message: `${named(step)} is over the limit of ${RUN_LIMITS.eachNesting} levels of For each inside each other.`,
    }));
}
