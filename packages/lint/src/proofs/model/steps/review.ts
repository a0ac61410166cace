import {
  type Fields,
  outputKey,
  ownerOfReviewKey,
  type Place,
  type ReviewPath,
  type StepOf,
  withNoneRequired,
} from '@signalbox/graph';
import { ODD } from '../../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../../logic/formulas.ts';
import { type Cases, constant, either, only } from '../../values/cases.ts';
import { objectOf } from '../../values/fill.ts';
import { anyOf } from '../../values/unknowns.ts';
import { decideOwn } from '../deciding.ts';
import { leaveByAll, linksOf } from '../leaving.ts';
import type { Visit } from '../visit.ts';

export function visitReview(visit: Visit<StepOf<'review'>>): void {
  const { logic, node, model, step } = visit;
  visit.fillTemplates();
  decideForks(visit, visit.step.path ?? [], ['path'], ALWAYS);
  const denied = visit.chance('denied');
  const exits = { approved: logic.not(denied), denied };
  const decision = either(logic, denied, only(constant('denied')), only(constant('approved')));
  const key = outputKey(step);
  const isRead = visit.state.stm.numbers.has(key) && !ownerOfReviewKey(model.flow, step);
  const given = isRead ? visit.given(['form', step.fields], () => givenBy(visit, denied)) : [];
  const record = objectOf(new Map([['decision', decision], ...given]), visit);
  model.replies.set(node, record);
  if (isRead) visit.write(key, record);
  visit.setResult(decision);
  const wired = (exit: keyof typeof exits): Formula =>
    linksOf(visit, 'connection').some((link) => link.connection?.exit === exit) ? exits[exit] : NEVER;
  // In a request, a deny on another branch stops it with no decision.
  if (model.failsClosed) visit.overtaken = visit.chance('withdrawn', ODD);
  leaveByAll(visit, logic.without(logic.or(wired('approved'), wired('denied')), visit.overtaken), exits);
}

/** A reviewer may give any values that fit, whatever the defaults. Only their approval needs the required ones. */
function givenBy({ logic, node, model, step }: Visit<StepOf<'review'>>, denied: Formula): [string, Cases][] {
  const { fields = {} } = step;
  const text = (): Cases => anyOf(logic, node, { type: 'text' });
  const fitting = (declared: Fields): Cases => anyOf(logic, node, { type: 'object', fields: declared });
  const values =
    Object.keys(fields).length === 0
      ? only(constant({}))
      : either(logic, model.failsClosed ? ALWAYS : denied, fitting(withNoneRequired(fields)), fitting(fields));
  return [
    ['by', text()],
    ['comment', text()],
    ['values', values],
  ];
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
