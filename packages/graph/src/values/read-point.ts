import type { StepNode } from '../shape/links.ts';
import type { FlowShape } from '../shape/shape.ts';
import type { Place } from '../steps/definition.ts';
import { definitionOf } from '../steps/facts.ts';

/**
 * Where something is read: as a step starts, or as it is left, when its own result is there too. A For each also reads
 * as it collects an item's result, and sees then what that item sees. A flow's outputs are read when it has `ended`, where
 * the `node` has no bearing.
 */
export interface ReadPoint {
  node: StepNode;
  moment: 'entering' | 'leaving' | 'collecting' | 'ended';
}

/** Where what sits at `place` in a step is read from. */
export function readPointIn(node: StepNode, place: Place): ReadPoint {
  const { collectsIn } = definitionOf(node.step);
  return { node, moment: collectsIn !== undefined && collectsIn === place[0] ? 'collecting' : 'entering' };
}

/** Where a flow's outputs are read from, if it has any step. */
export function endOf({ top: [node] }: FlowShape): ReadPoint | undefined {
  return node && { node, moment: 'ended' };
}
