import type { StepOf } from '@signalbox/graph';
import { constant, either, only } from '../../values/cases.ts';
import { anyOf } from '../../values/unknowns.ts';
import { leaveByAll, linksOf } from '../leaving.ts';
import type { Visit } from '../visit.ts';

/** A person hands the chat back with any note, or ends it, or nobody comes. Its reply is which of those. */
export function visitHandover(visit: Visit<StepOf<'handover'>>): void {
  const { logic, node, model } = visit;
  visit.fillTemplates();
  const unanswered = logic.free(node);
  const ended = logic.without(logic.free(node), unanswered);
  const returned = logic.not(logic.or(unanswered, ended));
  const byPerson = either(logic, ended, only(constant('end')), only(constant('return')));
  model.replies.set(node, either(logic, unanswered, only(constant('timeout')), byPerson));
  visit.setResult(either(logic, returned, anyOf(logic, node, { type: 'text' }), only(constant(''))));
  const exits = { returned, unanswered };
  const wired = (['returned', 'unanswered'] as const).filter((exit) =>
    linksOf(visit, 'connection').some(({ connection }) => connection?.exit === exit),
  );
  leaveByAll(visit, logic.any(wired.map((exit) => exits[exit])), exits);
}
