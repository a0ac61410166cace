import { mustApprove } from '@signalbox/engine';
import { definitionOf, type Link, type StepNode } from '@signalbox/graph';
import { type Formula, NEVER } from '../logic/formulas.ts';
import { approvedAt } from './outcomes.ts';
import type { Runs } from './runs.ts';

/** An entry of `after`: a step, or a link that leaves it. */
export interface Guard {
  node: StepNode;
  link?: Link;
}

/** The runs of its own flow in which it counts. */
export function passes(runs: Runs, { node, link }: Guard): Formula {
  const { logic } = runs;
  const visit = runs.visitOf(node);
  if (!visit) return NEVER;
  if (link) return visit.model.taken.get(link) ?? NEVER;
  if (mustApprove(node.step)) return logic.and(visit.reach, approvedAt(visit));
  // An error in its message fails an End.
  const errors = definitionOf(node.step).leaves === 'nothing' ? visit.fills.map(({ error }) => error) : [];
  return logic.without(visit.reach, logic.any([visit.failure, ...errors]));
}

/** Whether it is upstream of the step within one round. */
export function leadsTo(runs: Runs, { node, link }: Guard, step: StepNode): boolean {
  const earlier = runs.partOf(step).model.shape.earlierThan(step);
  return link ? !link.loopsBack && (link.to === step || earlier.has(link.to.index)) : earlier.has(node.index);
}
