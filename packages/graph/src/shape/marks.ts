import { isBackward, type Link, type StepNode, sourcesOf, targetsOf } from './links.ts';
import { cyclicGroups, depthFirstWalk } from './walk.ts';

/** Marks each link that leads back to a step on the way to it, and each step that a start reaches. */
export function markLoopBacks(nodes: StepNode[], starts: StepNode[]): void {
  const returns = new Map<StepNode, Set<StepNode>>();
  let reachable = true;
  const walk = depthFirstWalk(nodes, {
    next: (node) => [...targetsOf(node, (link) => !isBackward(link)), ...(node.body?.nodes.slice(0, 1) ?? [])],
    onCycle: (node, target) => returns.set(node, (returns.get(node) ?? new Set()).add(target)),
    onLeave: (node) => {
      node.reachable = reachable;
    },
  });
  starts.forEach(walk);
  reachable = false;
  nodes.forEach(walk);
  for (const [{ outgoing }, targets] of returns) for (const link of outgoing) link.loopsBack ||= targets.has(link.to);
}

/** Document order, except that a step comes after those that lead to it, and after the For each that it is in. */
export function rankNodes(nodes: StepNode[]): StepNode[] {
  const ranked: StepNode[] = [];
  const walk = depthFirstWalk(nodes, {
    next: (node) => [
      ...(node.parent ? [node.parent] : []),
      ...sourcesOf(node, (link) => !link.loopsBack).sort((a, b) => a.index - b.index),
    ],
    onLeave: (node) => {
      node.rank = ranked.push(node) - 1;
    },
  });
  nodes.forEach(walk);
  return ranked;
}

export function markLoops(nodes: StepNode[]): void {
  const counts = (link: Link): boolean => link.kind !== 'goBack' && link.kind !== 'delegate';
  const targets = (node: StepNode): StepNode[] => targetsOf(node, counts);
  for (const group of cyclicGroups(nodes, targets, (node) => sourcesOf(node, counts))) {
    for (const node of group) node.onLoop = group.length > 1 || targets(node).includes(node);
  }
}

/** Copies all the marks above from nodes that are wired alike, and gives `nodes` by rank. */
export function markLike(marked: StepNode[], nodes: StepNode[]): StepNode[] {
  const ranked = [...nodes];
  for (const node of nodes) {
    const twin = marked[node.index] as StepNode;
    node.rank = twin.rank;
    node.reachable = twin.reachable;
    node.onLoop = twin.onLoop;
    node.outgoing.forEach((link, at) => {
      link.loopsBack = (twin.outgoing[at] as Link).loopsBack;
    });
    ranked[node.rank] = node;
  }
  return ranked;
}
