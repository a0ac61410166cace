import type { Flow } from '../document/flow.ts';
import type { Step } from '../document/steps.ts';
import type { FlowKind } from '../steps/definition.ts';
import { converses, definitionOf } from '../steps/facts.ts';
import { isPolicy, isTrigger } from '../steps/triggers.ts';
import type { StepNode } from './links.ts';

export function flowKindOf(flow: Flow): FlowKind {
  if (isPolicy(flow)) return 'policy';
  return flow.steps.some(converses) ? 'conversation' : 'pipeline';
}

/** What people call a step's sort, on the canvas and in a diff. Without its `node`, a step is taken to come first. */
export function kindName(step: Step, flowKind: FlowKind, node?: StepNode): string {
  const isFirst = node?.incoming.every(({ from, loopsBack }) => loopsBack || isTrigger(from.step)) ?? true;
  const { label, alias } = definitionOf(step);
  return alias?.(step, { flowKind, isFirst }) || label;
}
