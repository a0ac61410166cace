import type { StepNode } from './links.ts';

export interface Visitor {
  next(node: StepNode): StepNode[];
  /** `node`'s successor at `position` is one of the steps on the way to it. */
  onCycle?(node: StepNode, position: number): void;
  onLeave(node: StepNode): void;
}

/** Walks depth first from `root`, passing over what is in `seen`. It keeps its own stack, as flows are deep. */
export function walkDepthFirst(root: StepNode, seen: Set<StepNode>, visitor: Visitor): void {
  if (seen.has(root)) return;
  const stack: { node: StepNode; next: StepNode[]; position: number }[] = [];
  const onTheWay = new Set<StepNode>();
  const enter = (node: StepNode): void => {
    seen.add(node);
    onTheWay.add(node);
    stack.push({ node, next: visitor.next(node), position: 0 });
  };
  enter(root);
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const position = top.position++;
    const successor = top.next[position];
    if (!successor) {
      stack.pop();
      onTheWay.delete(top.node);
      visitor.onLeave(top.node);
    } else if (onTheWay.has(successor)) visitor.onCycle?.(top.node, position);
    else if (!seen.has(successor)) enter(successor);
  }
}

/** Groups of steps that can all lead to each other (Kosaraju), each after the groups that lead to it. */
export function cyclicGroups(
  nodes: StepNode[],
  successors: (node: StepNode) => StepNode[],
  predecessors: (node: StepNode) => StepNode[],
): StepNode[][] {
  const finished: StepNode[] = [];
  const seen = new Set<StepNode>();
  for (const node of nodes) walkDepthFirst(node, seen, { next: successors, onLeave: (left) => finished.push(left) });

  const groups: StepNode[][] = [];
  seen.clear();
  for (const node of finished.reverse()) {
    const group: StepNode[] = [];
    walkDepthFirst(node, seen, { next: predecessors, onLeave: (left) => group.push(left) });
    if (group.length > 0) groups.push(group);
  }
  return groups;
}
