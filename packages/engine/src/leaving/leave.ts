import { Failure } from '@signalbox/conditions';
import type { Exit, Link } from '@signalbox/graph';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import type { Ending } from '../steps/behaviour.ts';
import { type Asked, type Decision, decideFreely, judge } from './decide.ts';
import { failsClosedAt, failsClosedOn } from './fail-closed.ts';
import { firstThatPasses, type Selection } from './first.ts';
import { hasFailureWay, isSetToStop, stopAt } from './stop.ts';
import { exhaustion, isFailureWay, miss, refusalOf, take, targetName, type Way, waysBack, waysOnward } from './ways.ts';

/** Sends the work on from a finished step, and tells the steps that it doesn't go to. */
export function* leave(execution: Execution, { result, selection, exit, stops }: Ending): Work<void> {
  const failure = result instanceof Failure ? result : undefined;
  const onlyFailure = failure !== undefined && isSetToStop(execution);
  const halts = !selection && (stops || (failure && failsClosedOn(execution, failure)));
  if (onlyFailure && (halts || !hasFailureWay(execution))) stopAt(execution, failure);
  else if (selection || halts) leaveBySelection(execution, selection ?? {});
  else {
    const tally = { passed: false, halted: false, onlyFailure, contested: contestedWays(execution) };
    const asked = decideFreeWays(execution, exit, tally);
    if (asked.length > 0) {
      const read = yield* judge(execution, asked, false);
      for (const question of asked) follow(execution, question.way, read(question), tally);
    }
    goOneWay(execution, tally.contested);
    if (tally.passed || tally.halted || execution.waysBack.length === 0) return;
    const backward = waysBack(execution, 'back').filter((way) => !onlyFailure || isFailureWay(way));
    const { way } = yield* firstThatPasses(execution, backward);
    if (way) take(execution, way);
  }
}

interface Tally {
  passed: boolean;
  halted: boolean;
  /** The step failed, and may leave only by its Failure connections. */
  onlyFailure: boolean;
  /** The links that lead to different speakers, strongest first, each with its way once that has passed. */
  contested: Map<Link, Way | undefined>;
}

function contestedWays({ frame, node, run }: Execution): Tally['contested'] {
  const links = run.failsClosed ? [] : frame.waits.shape.oneWay.contestedAt(node);
  return new Map(links.map((link) => [link, undefined]));
}

/** Follows the ways that need no model, so that they don't wait for one, and gives the questions of the rest. */
function decideFreeWays(execution: Execution, exit: Exit | undefined, tally: Tally): (Asked & { way: Way })[] {
  const asked: (Asked & { way: Way })[] = [];
  for (const way of waysOnward(execution)) {
    const { id, link, condition } = way;
    const spent = exhaustion(execution, way);
    if (exit && link.connection?.exit !== exit) miss(execution, link, `"${execution.name}" left by ${exit}.`);
    else if (tally.onlyFailure && !isFailureWay(way))
      miss(execution, link, `"${execution.name}" failed, so it left only by its Failure connections.`);
    else if (spent) follow(execution, way, spent, tally);
    else if (!condition) admit(execution, way, tally);
    else if ('question' in condition) asked.push({ id, question: condition.question, way });
    else follow(execution, way, decideFreely(execution, condition), tally);
  }
  return asked;
}

function follow(execution: Execution, way: Way, found: Decision, tally: Tally): void {
  const decision = execution.record(way.id, found);
  if (decision.verdict === 'true') {
    admit(execution, way, tally);
    return;
  }
  miss(execution, way.link, refusalOf(execution, decision));
  if (failsClosedAt(execution, decision)) tally.halted = true;
}

/** A contested way waits until all are decided. */
function admit(execution: Execution, way: Way, tally: Tally): void {
  tally.passed = true;
  if (tally.contested.has(way.link)) tally.contested.set(way.link, way);
  else take(execution, way);
}

function goOneWay(execution: Execution, contested: Tally['contested']): void {
  const taken: Way[] = [];
  for (const way of contested.values()) {
    if (!way) continue;
    const stronger = taken.find(({ link }) => execution.frame.waits.shape.oneWay.silences(link, way.link));
    if (stronger) {
      const reason = `A conversation goes one way: "${execution.name}" went on to "${targetName(stronger)}", and not to "${targetName(way)}" as well.`;
      execution.note(reason);
      miss(execution, way.link, reason);
    } else {
      taken.push(way);
      take(execution, way);
    }
  }
}

function leaveBySelection(execution: Execution, { way, refusals }: Selection): void {
  if (way) take(execution, way);
  const elsewhere = way
    ? `"${execution.name}" went on to "${targetName(way)}".`
    : `The branch stopped at "${execution.name}".`;
  for (const link of execution.node.outgoing) {
    if (link !== way?.link) miss(execution, link, refusals?.get(link) ?? elsewhere);
  }
}
