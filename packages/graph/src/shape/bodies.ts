import type { Step } from '../document/steps.ts';
import { hasBody } from '../steps/facts.ts';
import type { StepNode } from './links.ts';

/** The For each that each step is in. A `parent` that names none, or that leads round in a circle, counts for nothing. */
export function parentsOf(steps: Step[]): Map<Step, Step> {
  const parents = new Map<Step, Step>();
  if (steps.every(({ parent }) => parent === undefined)) return parents;
  const byId = new Map(steps.toReversed().map((step) => [step.id, step]));
  for (const step of steps) {
    const parent = step.parent === undefined ? undefined : byId.get(step.parent);
    if (parent && hasBody(parent)) parents.set(step, parent);
  }
  const walkedFrom = new Map<Step, Step>();
  for (const origin of steps) {
    let step: Step | undefined = origin;
    for (; step && !walkedFrom.has(step); step = parents.get(step)) walkedFrom.set(step, origin);
    while (step && walkedFrom.get(step) === origin) {
      const next = parents.get(step);
      parents.delete(step);
      step = next;
    }
  }
  return parents;
}

/** Fills in each node's `parent`, `body` and `place`, and gives the nodes that are in no For each. */
export function nestNodes(steps: Step[], nodes: StepNode[], byId: Map<string, StepNode>): StepNode[] {
  const parents = parentsOf(steps);
  const top: StepNode[] = [];
  for (const node of nodes) if (hasBody(node.step)) node.body = { nodes: [], unwired: true };
  for (const node of nodes) {
    const parent = parents.get(node.step);
    node.parent = parent && byId.get(parent.id);
    node.place = (node.parent?.body?.nodes ?? top).push(node) - 1;
  }
  return top;
}

/** The For each steps round a step, innermost first. */
export function ancestorsOf(node: StepNode): StepNode[] {
  const ancestors: StepNode[] = [];
  for (let each = node.parent; each; each = each.parent) ancestors.push(each);
  return ancestors;
}

/** Whether a step is in this For each, at any depth. */
export function isInside(node: StepNode, each: StepNode): boolean {
  let around = node.parent;
  while (around && around !== each) around = around.parent;
  return around !== undefined;
}

/** The steps themselves and all that is inside them, each For each before its body. */
export function withBodies(nodes: Iterable<StepNode>): StepNode[] {
  const all = new Set(nodes);
  for (const { body } of all) for (const inner of body?.nodes ?? []) all.add(inner);
  return [...all];
}

/** The For each that starts its items at this step, if any does. */
export function eachStartingAt(node: StepNode): StepNode | undefined {
  return node.place === 0 ? node.parent : undefined;
}
