import { ancestorsOf, fitsInBody, isTrigger, moveToBody, stepName } from '@signalbox/graph';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

/** A move takes a pass over the flow, so only the first few problems come with one. */
const MOVES_OFFERED = 20;

export const notInEach: LintRule = {
  name: 'not-in-each',
  inFlow: ({ flow, shape }) =>
    shape.nodes
      .filter(({ step, parent }) => parent && !fitsInBody(step))
      .map((node, place) => {
        const { step } = node;
        const each = (ancestorsOf(node).at(-1) ?? node).step;
        const why = isTrigger(step)
          ? 'A trigger starts a whole run, and each item starts at the first step of the body.'
          : "A run has one conversation, which its items can't share.";
        const label = `Move it out of ${stepName(each)}`;
        return {
          at: step.id,
          message: `${named(step)} can't be inside ${named(each)}. ${why}`,
          fixes: place < MOVES_OFFERED ? [{ label, edits: moveToBody(flow, [step.id]) }] : undefined,
        };
      }),
};
