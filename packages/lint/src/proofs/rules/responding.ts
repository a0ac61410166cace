import { responds, type StepNode } from '@signalbox/graph';
import type { Formula } from '../logic/formulas.ts';
import type { Model } from '../model/model.ts';
import type { Visit } from '../model/visit.ts';
import { whereTerm } from '../values/cases.ts';

const respondsByModel = new WeakMap<Model, StepNode[]>();

/** The Respond steps that connections lead to from the start. One in a For each sends nothing. */
export function respondsIn(model: Model): StepNode[] {
  const nodes = respondsByModel.get(model) ?? model.shape.top.filter((node) => node.reachable && responds(node.step));
  respondsByModel.set(model, nodes);
  return nodes;
}

/** The runs in which this step itself fails. */
export function failureOf({ logic, node, state }: Visit): Formula {
  return whereTerm(logic, state.previous, (term) => term.is === 'failure' && term.error.owner === node);
}
