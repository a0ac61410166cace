import type { Place, ReviewPath, StepOf } from '@signalbox/graph';
import { ODD } from '../../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../../logic/formulas.ts';
import { constant, either, only } from '../../values/cases.ts';
import { decideOwn } from '../deciding.ts';
import { leaveByAll, leaveByFirst, linksOf } from '../leaving.ts';
import type { Visit } from '../visit.ts';

export function visitCondition(visit: Visit<StepOf<'condition'>>): void {
  const { logic } = visit;
  const { passes, halts } = decideOwn(visit, visit.step.when, ['when']);
  leaveByAll(visit, logic.not(halts), { yes: passes, no: logic.not(passes) });
}

export function visitRoute(visit: Visit<StepOf<'route'>>): void {
  const { logic, node, model } = visit;
  const onward = linksOf(visit, 'connection');
  const cases = onward.filter((link) => link.connection?.exit !== 'otherwise');
  const otherwise = onward.filter((link) => link.connection?.exit === 'otherwise');
  const lastResorts = [...otherwise, ...linksOf(visit, 'back')];
  if (visit.step.by !== 'model') {
    visit.stranded = leaveByFirst(visit, [...cases, ...lastResorts], ALWAYS);
    return;
  }
  const picksNone = logic.free(node, ODD);
  const options = [...cases, ...otherwise.slice(0, 1)];
  for (const { when, option } of logic.choice(node, options)) visit.send(option, logic.without(when, picksNone));
  if (!model.failsClosed) leaveByFirst(visit, lastResorts, options.length > 0 ? picksNone : ALWAYS);
}

export function visitReview(visit: Visit<StepOf<'review'>>): void {
  const { logic, node, model } = visit;
  decideForks(visit, visit.step.path ?? [], ['path'], ALWAYS);
  const denied = logic.free(node);
  const exits = { approved: logic.not(denied), denied };
  const decision = either(logic, denied, only(constant('denied')), only(constant('approved')));
  model.replies.set(node, decision);
  visit.setResult(decision);
  const wired = (exit: keyof typeof exits): Formula =>
    linksOf(visit, 'connection').some((link) => link.connection?.exit === exit) ? exits[exit] : NEVER;
  // In a request, a deny on another branch stops it with no decision.
  const withdrawn = model.failsClosed ? logic.free(node, ODD) : NEVER;
  leaveByAll(visit, logic.without(logic.or(wired('approved'), wired('denied')), withdrawn), exits);
}

/** Any stage may time out, so each fork is taken as reached once those round it have let the request through. */
function decideForks(visit: Visit, path: ReviewPath, place: Place, when: Formula): void {
  for (const [index, entry] of path.entries()) {
    if (!('if' in entry)) continue;
    const { truths } = decideOwn(visit, entry.if, [...place, index, 'if'], when);
    decideForks(visit, entry.then ?? [], [...place, index, 'then'], visit.logic.and(when, truths.yes));
    decideForks(visit, entry.else ?? [], [...place, index, 'else'], visit.logic.and(when, truths.no));
  }
}
