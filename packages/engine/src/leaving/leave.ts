import { Failure } from '@signalbox/conditions';
import type { Exit } from '@signalbox/graph';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import type { Ending } from '../steps/behaviour.ts';
import { type Asked, type Decision, decideFreely, judge } from './decide.ts';
import { failsClosedAt, failsClosedOn } from './fail-closed.ts';
import { firstThatPasses, type Selection } from './first.ts';
import { exhaustion, miss, refusalOf, take, targetName, type Way, waysBack, waysOnward } from './ways.ts';

/** Sends the work on from a finished step, and tells the steps that it doesn't go to. */
export function* leave(execution: Execution, { result, selection, exit, stops }: Ending): Work<void> {
  if (selection) leaveBySelection(execution, selection);
  else if (stops || (result instanceof Failure && failsClosedOn(execution, result))) leaveBySelection(execution, {});
  else {
    const tally = { passed: false, halted: false };
    const asked = decideFreeWays(execution, exit, tally);
    if (asked.length > 0) {
      const read = yield* judge(execution, asked, false);
      for (const question of asked) follow(execution, question.way, read(question), tally);
    }
    if (tally.passed || tally.halted || execution.waysBack.length === 0) return;
    const { way } = yield* firstThatPasses(execution, waysBack(execution, 'back'));
    if (way) take(execution, way);
  }
}

interface Tally {
  passed: boolean;
  halted: boolean;
}

/** Follows the ways that need no model, so that they don't wait for one, and gives the questions of the rest. */
function decideFreeWays(execution: Execution, exit: Exit | undefined, tally: Tally): (Asked & { way: Way })[] {
  const asked: (Asked & { way: Way })[] = [];
  for (const way of waysOnward(execution)) {
    const { id, link, condition } = way;
    const spent = exhaustion(execution, way);
    if (exit && link.connection?.exit !== exit) miss(execution, link, `"${execution.name}" left by ${exit}.`);
    else if (spent) follow(execution, way, spent, tally);
    else if (!condition) {
      take(execution, way);
      tally.passed = true;
    } else if ('question' in condition) asked.push({ id, question: condition.question, way });
    else follow(execution, way, decideFreely(execution, condition), tally);
  }
  return asked;
}

function follow(execution: Execution, way: Way, decision: Decision, tally: Tally): void {
  execution.record(way.id, decision.verdict, decision.reason);
  if (decision.verdict === 'true') {
    take(execution, way);
    tally.passed = true;
    return;
  }
  miss(execution, way.link, refusalOf(execution, decision));
  if (failsClosedAt(execution, decision)) tally.halted = true;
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
