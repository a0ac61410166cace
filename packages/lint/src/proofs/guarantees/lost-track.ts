import { type Claim, flowCalledBy, type StepNode } from '@signalbox/graph';
import { nodeAt, subjectsOf } from './goals.ts';
import type { Finding } from './proof.ts';
import type { Doubt } from './rounds.ts';
import type { Runs } from './runs.ts';

export type Unproved = Extract<Finding, { status: 'unproved' }>;

const DOUBTS: Record<Doubt['cause'], string> = {
  budget: 'which has more cases than it goes through',
  loop: 'where work from different rounds of a loop can come together',
  delegation: 'which can be given sub-tasks',
};

/** Nothing can be said of a step inside a called flow that is not followed. */
export function unseenCallerIn(runs: Runs, claim: Claim): StepNode | undefined {
  const { tree } = runs;
  const callers = subjectsOf(claim).flatMap((id) => {
    const node = nodeAt(tree, id);
    const levels = node ? tree.outward(node).slice(1) : tree.outward(tree.locate(id).unfollowed as StepNode);
    return levels.filter((level) => !level.body && runs.isModelled(level) && runs.isUnseen(level));
  });
  return claim.kind === 'always' ? undefined : callers[0];
}

/** Why the model allows a run that breaks the claim, where none was found. `strayedAt` is where a trial left its plan. */
export function lostTrack(runs: Runs, claim: Claim, isTooHard: boolean, strayedAt?: StepNode): Unproved {
  const named = subjectsOf(claim).flatMap((id) => nodeAt(runs.tree, id) ?? []);
  const subject = named[0] ?? (runs.root.shape.starts[0] as StepNode);
  if (isTooHard) return at(runs, subject, DOUBTS.budget);
  const isOfTheWholeRun = claim.kind === 'always' || claim.kind === 'outcome';
  const last = isOfTheWholeRun ? Number.POSITIVE_INFINITY : Math.max(...named.map(({ rank }) => rank));
  const nodes = runs.nodesIn().filter(({ rank }) => rank <= last);
  const doubt = (named.length > 0 ? named : nodes).map((node) => runs.doubtAt(node)).find(Boolean);
  if (doubt) return at(runs, doubt.at, DOUBTS[doubt.cause]);
  const unseen = unseenCallerIn(runs, claim) ?? nodes.find((node) => runs.isUnseen(node));
  if (unseen) return at(runs, unseen, whyUnseen(runs, unseen));
  if (strayedAt) return at(runs, strayedAt, "where it can't work out which values take which way");
  const head = nodes.findLast((node) => runs.partOf(node).model.loops.has(node));
  if (head) return at(runs, head, "as it doesn't follow values from one round of a loop to the next");
  const each = nodes.findLast((node) => node.body);
  if (each) return at(runs, each, "as it doesn't follow every item of a list");
  return at(runs, subject, "where it can't work out every value");
}

function whyUnseen(runs: Runs, node: StepNode): string {
  const isLost = runs.partOf(node).model.lost.has(node);
  return isLost ? DOUBTS.budget : `as the flow "${flowCalledBy(node.step)}" was not found, or is too large to follow`;
}

function at({ tree }: Runs, node: StepNode, why: string): Unproved {
  return {
    status: 'unproved',
    lostAt: tree.inRoot(node).step.id,
    reason: `No run was found that breaks it, but the analyser lost track at ${tree.nameOf(node)}, ${why}.`,
  };
}
