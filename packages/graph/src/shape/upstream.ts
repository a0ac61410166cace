import { type Link, type StepNode, sourcesOf, targetsOf } from './links.ts';
import { StepSet } from './step-set.ts';
import { cyclicGroups } from './walk.ts';

/** Within each step's own level. A step in a body sees more: see `FlowShape.isUpstream`. */
export function upstreamSetsOf(nodes: StepNode[]): StepSet[] {
  const carries = (link: Link): boolean => link.kind !== 'goBack';
  // A delegate's answer returns to its caller, so each is upstream of the other.
  const returns = (link: Link): boolean => link.kind === 'delegate';
  const targets = (node: StepNode): StepNode[] => [...targetsOf(node, carries), ...sourcesOf(node, returns)];
  const sources = (node: StepNode): StepNode[] => [...sourcesOf(node, carries), ...targetsOf(node, returns)];
  const sets: StepSet[] = new Array(nodes.length);
  for (const group of cyclicGroups(nodes, targets, sources)) {
    const set = new StepSet(nodes.length);
    for (const source of group.flatMap(sources)) {
      const beyond = sets[source.index];
      set.add(source.index);
      if (beyond) set.addAll(beyond);
    }
    for (const node of group) sets[node.index] = set;
  }
  return sets;
}

export function earlierSetsOf(ranked: StepNode[]): StepSet[] {
  const sets: StepSet[] = new Array(ranked.length);
  for (const node of ranked) {
    const set = new StepSet(ranked.length);
    for (const { from, loopsBack } of node.incoming) {
      const beyond = sets[from.index];
      if (!loopsBack && beyond) set.add(from.index).addAll(beyond);
    }
    sets[node.index] = set;
  }
  return sets;
}
