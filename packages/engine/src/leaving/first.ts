import type { Link } from '@signalbox/graph';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { type Asked, type Decision, decideFreely, judge } from './decide.ts';
import { failsClosedAt } from './fail-closed.ts';
import { exhaustion, refusalOf, type Way } from './ways.ts';

/** The one way that a step picked, if any. */
export interface Selection {
  way?: Way;
  /** Why those that were decided didn't pass. */
  refusals?: Map<Link, string>;
  /** The branch stopped here, to ask a person. */
  halted?: boolean;
}

/** Decides the ways in order until one passes. Their questions share one call. */
export function* firstThatPasses(execution: Execution, ways: Way[]): Work<Selection> {
  const refusals = new Map<Link, string>();
  let read: ((asked: Asked) => Decision) | undefined;
  for (const [place, way] of ways.entries()) {
    const { id, condition } = way;
    let decision = exhaustion(execution, way);
    if (!decision) {
      if (!condition) return { way, refusals };
      if ('question' in condition) {
        read ??= yield* judge(execution, questionsInReach(execution, ways, place), true);
        decision = read({ id, question: condition.question });
      } else decision = decideFreely(execution, condition);
    }
    decision = execution.record(id, decision);
    if (decision.verdict === 'true') return { way, refusals };
    refusals.set(way.link, refusalOf(execution, decision));
    if (failsClosedAt(execution, decision)) return { refusals, halted: true };
  }
  return { refusals };
}

/** The questions from `from` on, up to the first way that passes with no model. */
function questionsInReach(execution: Execution, ways: Way[], from: number): Asked[] {
  const asked: Asked[] = [];
  for (const way of ways.slice(from)) {
    const { id, condition, link, back } = way;
    if (exhaustion(execution, way)) continue;
    if (!condition) break;
    if ('question' in condition) {
      const siblings = link.connection?.fallback && !back ? questionsBeside(way, ways) : undefined;
      asked.push({ id, question: condition.question, siblings });
    } else if (decideFreely(execution, condition).verdict === 'true') break;
  }
  return asked;
}

function questionsBeside(way: Way, ways: Way[]): string[] {
  return ways.flatMap((other) =>
    other !== way && other.condition && 'question' in other.condition ? [other.condition.question] : [],
  );
}
