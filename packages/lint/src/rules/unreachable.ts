import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const unreachable: LintRule = {
  name: 'unreachable',
  inFlow({ shape }) {
    const [start, otherStart] = shape.starts;
    const origin = start && !otherStart ? `the start, ${named(start.step)},` : 'any trigger';
    return shape.nodes
      .filter((node) => !node.reachable)
      .map(({ step }) => ({
        at: step.id,
        message: `Nothing leads from ${origin} to ${named(step)}, so it never runs.`,
      }));
  },
};
