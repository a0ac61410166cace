import { compileTemplate, placeholdersOf } from '@signalbox/conditions';
import { endOfWait, RUN_LIMITS, SECONDS_IN, type StepOf } from '@signalbox/graph';
import { isTemplate, waitFaultOf } from '../../../rules/bad-wait.ts';
import { FAILING } from '../../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../../logic/formulas.ts';
import { constant, kindOfUnknown, type Term } from '../../values/cases.ts';
import { compare } from '../../values/compare.ts';
import { casesOfPlaceholder } from '../../values/fill.ts';
import { leaveByAll, survives } from '../leaving.ts';
import type { Visit } from '../visit.ts';

const LONGEST = RUN_LIMITS.waitDays * SECONDS_IN.day;

/** It hands `previous` on, unless what it is given is no length or time. */
export function visitWait(visit: Visit<StepOf<'wait'>>): void {
  visit.fillTemplates();
  suggestValues(visit);
  const when = failsIn(visit);
  leaveByAll(visit, survives(visit, visit.setResult(visit.anyFailure(), { when })));
}

/** A time that is written out is over a year away in a run that starts early enough. */
function failsIn(visit: Visit<StepOf<'wait'>>): Formula {
  const { step, logic } = visit;
  if (!step.until && !isTemplate(step.seconds)) return waitFaultOf(step) ? ALWAYS : NEVER;
  const [whole, another] = step.until ? [] : compileTemplate(String(step.seconds)).parts;
  if (typeof whole !== 'object' || another !== undefined) return visit.chance('fails', FAILING);
  const lengths = casesOfPlaceholder(whole, visit);
  return logic.any(lengths.map(({ when, term }) => logic.and(when, whereNoLength(visit, term))));
}

function whereNoLength(visit: Visit, term: Term): Formula {
  const { logic } = visit;
  if (term.is === 'constant') return 'fault' in endOfWait({ seconds: term.value }, 0) ? ALWAYS : NEVER;
  if (term.is !== 'unknown') return ALWAYS;
  const kind = kindOfUnknown(term);
  if (kind !== 'number') return kind === 'text' ? visit.chance('fails', FAILING) : ALWAYS;
  const is = (op: '<' | '>', limit: number): Formula => compare(logic, op, term, constant(limit)).yes;
  // Just past the longest, it depends on how the length is rounded.
  const isTooLong = logic.or(is('>', LONGEST + 1), logic.and(is('>', LONGEST), visit.chance('fails', FAILING)));
  return logic.or(is('<', 0), isTooLong);
}

/** The text that a witness makes up would otherwise fail the step, and no run would get past it. */
function suggestValues(visit: Visit<StepOf<'wait'>>): void {
  const { seconds, until } = visit.step;
  const [placeholder] = placeholdersOf(until || String(seconds));
  for (const { term } of placeholder?.path ? visit.read(placeholder.path) : []) {
    if (term.is === 'unknown') term.subject.sample ??= until ? '2026-01-02T00:00:00Z' : '60';
  }
}
