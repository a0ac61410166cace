import { type Condition, counted } from '@signalbox/conditions';
import { type Exit, type Link, pathIdOf, repeatLimitOf, stepName } from '@signalbox/graph';
import type { BranchScratchpad } from '../machine/branch-scratchpad.ts';
import type { Execution } from '../machine/execution.ts';
import type { Stop, WayBack } from '../machine/view.ts';
import { goBack, returnsAlong } from './back.ts';
import type { Decision } from './decide.ts';

/** A link out of a step, as it stands in this execution. */
export interface Way {
  link: Link;
  /** As decisions and scripts name it. */
  id: string;
  condition: Condition | undefined;
  back?: WayBack;
  /** An agent's own reason for taking it. */
  why?: string;
}

export function wayAlong(execution: Execution, link: Link): Way {
  const condition = link.kind === 'connection' ? link.connection?.when : undefined;
  return { link, id: execution.frame.prefix + (link.connection?.id ?? ''), condition };
}

/** Connections, or an unwired flow's order: not hand-offs or backward paths. */
export function waysOnward(execution: Execution): Way[] {
  const ways: Way[] = [];
  for (const link of execution.node.outgoing) {
    if (link.kind === 'connection' || link.kind === 'order') ways.push(wayAlong(execution, link));
  }
  return ways;
}

export function waysBy(execution: Execution, exit: Exit): Way[] {
  return waysOnward(execution).filter((way) => way.link.connection?.exit === exit);
}

/** The backward paths of the connections that led here: those with a condition, or those without. */
export function waysBack(execution: Execution, kind: 'back' | 'goBack'): Way[] {
  return execution.waysBack
    .filter((back) => back.link.kind === kind)
    .map((back) => {
      const { link, id } = wayAlong(execution, back.link);
      return { link, id: `${id}.back`, condition: link.connection?.back?.when, back };
    });
}

export function isFailureWay({ condition }: Way): boolean {
  return condition !== undefined && 'result' in condition && condition.result === 'failure';
}

/** The decision of a way that has passed as often as it may. */
export function exhaustion(execution: Execution, way: Way): Decision | undefined {
  const limit = repeatLimitOf(way.link);
  if (limit === undefined || passesOf(execution, way) < limit) return undefined;
  return { verdict: 'false', reason: `it has reached its limit of ${counted(limit, 'repeat')}` };
}

function passesOf({ frame, counts }: Execution, { link }: Way): number {
  const id = pathIdOf(link);
  return frame.waits.limitedLoopBacks.has(id) ? counts.passesOf(id) : (frame.passes?.get(id) ?? 0);
}

function countPass(execution: Execution, way: Way): void {
  const { frame, counts, order } = execution;
  const id = pathIdOf(way.link);
  const passes = passesOf(execution, way) + 1;
  if (frame.waits.limitedLoopBacks.has(id)) execution.counts = counts.withPasses(id, passes, order);
  else frame.passes = (frame.passes ?? new Map()).set(id, passes);
}

/** Why the way's target is skipped, after this decision. */
export function refusalOf(execution: Execution, { verdict, reason }: Decision): string {
  return `The connection from "${execution.name}" was ${verdict}: ${reason}${/[.!?]$/.test(reason) ? '' : '.'}`;
}

/** Records a move along the way, without sending the work. */
export function pass(execution: Execution, way: Way): void {
  const { link, why } = way;
  const { run, frame } = execution;
  if (repeatLimitOf(link) !== undefined) countPass(execution, way);
  if (execution.failed) execution.tookFailureWay ||= isFailureWay(way);
  const connection = link.connection && frame.prefix + link.connection.id;
  run.emit({
    type: 'moved',
    from: execution.id,
    to: frame.prefix + link.to.step.id,
    by: link.kind,
    connection,
    ...(why && { why }),
    ...(link.kind === 'transfer' && execution.isSubTask && { subTask: true }),
  });
}

export function take(execution: Execution, way: Way): void {
  if (execution.mayTake(way.link)) send(execution, way);
  else miss(execution, way.link, `"${execution.name}" did not go this way.`);
}

export function send(execution: Execution, way: Way): void {
  const { link, back } = way;
  const { previous, failed, trail, now } = execution;
  pass(execution, way);
  if (back) goBack(execution, link);
  // Going back with no condition doesn't make later steps upstream, so what they wrote stays behind.
  const stm = back && link.kind === 'goBack' ? back.stm : scratchpadAlong(execution, link);
  const round = execution.round + (link.loopsBack ? 1 : 0);
  const view = { stm, previous, failed, trail, round, now, counts: execution.counts };
  execution.frame.dispatcher.arrive(link.to, { link, view, waysBack: back?.waysBack ?? returnsAlong(execution, link) });
}

export function scratchpadAlong(execution: Execution, link: Link): BranchScratchpad {
  return execution.run.watcher?.passed(execution, link, execution.stm) ?? execution.stm;
}

export function miss(execution: Execution, link: Link, reason: string, stop?: Stop): void {
  const { frame, stm, round, now } = execution;
  frame.dispatcher.miss(link, { stm, round, now, stop }, reason);
}

export function targetName({ link }: Way): string {
  return stepName(link.to.step);
}
