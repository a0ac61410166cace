import { type FlowShape, type StepNode, startAt } from '@signalbox/graph';
import type { Fix } from '../problem.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const unreachable: LintRule = {
  name: 'unreachable',
  inFlow({ shape }) {
    const [start, otherStart] = shape.starts;
    const origin = start && !otherStart ? `the start, ${named(start.step)},` : 'any trigger';
    return shape.nodes
      .filter((node) => !node.reachable)
      .map((node) => ({
        at: node.step.id,
        message: `Nothing leads from ${startOfBody(node) ?? origin} to ${named(node.step)}, so it never runs.`,
        fixes: fixesFor(shape, node),
      }));
  },
};

function startOfBody({ parent }: StepNode): string | undefined {
  const first = parent?.reachable ? parent.body?.nodes[0] : undefined;
  return parent && first && `the first step in ${named(parent.step)}, ${named(first.step)},`;
}

/** Only for the head of a line of steps. To start anywhere else would leave those before it, or all others, unreached. */
function fixesFor(shape: FlowShape, node: StepNode): Fix[] | undefined {
  const isHead = node.incoming.every((link) => link.loopsBack) && node.outgoing.some((link) => !link.loopsBack);
  const edits = isHead ? startAt(shape, node) : [];
  return edits.length > 0 ? [{ label: 'Start here', edits }] : undefined;
}
