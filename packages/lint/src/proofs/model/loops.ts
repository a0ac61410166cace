import { eachStartingAt, type FlowShape, isBackward, type Link, type StepNode } from '@signalbox/graph';
import type { Budget } from '../logic/budget.ts';

export interface Loop {
  head: StepNode;
  /** The links that start a new round. */
  tails: Link[];
  /** The steps whose writes a new round may see. Nothing for a loop that can be entered from the side. */
  body: Set<StepNode> | undefined;
}

/** By head. A delegation starts no round, whichever way it points. */
export function loopsOf(shape: FlowShape, budget: Budget): Map<StepNode, Loop> {
  const loops = new Map<StepNode, Loop>();
  const heads = shape.ranked.filter((node) => node.reachable && tailsOf(node).length > 0);
  for (const [done, head] of heads.entries()) {
    const body = budget.within(budget.shareFor(1, 4 * (heads.length - done)), () => bodyOf(head, shape, budget));
    loops.set(head, { head, tails: tailsOf(head), body });
  }
  return loops;
}

/** Each step that can be left by going back with no condition, and the loops that it heads. */
export function abandonableIn({ nodes }: FlowShape, loops: Map<StepNode, Loop>): Set<StepNode> {
  const left = nodes.filter((node) => node.reachable && node.outgoing.some((link) => link.kind === 'goBack'));
  return new Set(left.flatMap((node) => [node, ...(loops.get(node)?.body ?? [])]));
}

export function movesWork(link: Link): boolean {
  return link.kind !== 'delegate';
}

/** The steps themselves, and all that they can lead to. */
export function downstreamOf(nodes: Iterable<StepNode>): Set<StepNode> {
  const reached = new Set(nodes);
  for (const node of reached) for (const link of node.outgoing) if (movesWork(link)) reached.add(link.to);
  return reached;
}

function tailsOf(head: StepNode): Link[] {
  return head.incoming.filter((link) => link.loopsBack && movesWork(link) && link.from.reachable);
}

function undoesOneMove(link: Link): boolean {
  return isBackward(link) && link.to.step.id === link.connection?.from;
}

/** A backward path to its connection's source only undoes the move that led to it, so other ways there are no part of the loop. */
function bodyOf(head: StepNode, shape: FlowShape, budget: Budget): Set<StepNode> | undefined {
  const body = new Set([head]);
  for (const member of body) {
    const walked = new Set(tailsOf(member).flatMap((link) => (undoesOneMove(link) ? [] : [link.from])));
    for (const node of walked) {
      budget.spend(1 + node.incoming.length);
      if (node === member) continue;
      if (shape.starts.includes(node) || eachStartingAt(node)) return undefined;
      body.add(node);
      for (const link of node.incoming)
        if (movesWork(link) && !isBackward(link) && link.from.reachable) walked.add(link.from);
    }
    budget.spend(1);
    for (const link of tailsOf(member)) if (link.kind === 'back') body.add(link.from);
  }
  return body;
}
