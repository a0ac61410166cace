import { placeholdersOf } from '@signalbox/conditions';
import type { StepOf } from '@signalbox/graph';
import { isTemplate, waitFaultOf } from '../../../rules/bad-wait.ts';
import { FAILING } from '../../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../../logic/formulas.ts';
import { leaveByAll, survives } from '../leaving.ts';
import type { Visit } from '../visit.ts';

/** It hands `previous` on, unless what it is given is no length or time. */
export function visitWait(visit: Visit<StepOf<'wait'>>): void {
  visit.fillTemplates();
  suggestValues(visit);
  const when = failsIn(visit);
  leaveByAll(visit, survives(visit, visit.setResult(visit.anyFailure(), { when })));
}

/** A time that is written out is over a year away in a run that starts early enough. */
function failsIn(visit: Visit<StepOf<'wait'>>): Formula {
  const { step } = visit;
  const mayFail = step.until || isTemplate(step.seconds);
  if (mayFail) return visit.chance('fails', FAILING);
  return waitFaultOf(step) ? ALWAYS : NEVER;
}

/** The text that a witness makes up would otherwise fail the step, and no run would get past it. */
function suggestValues(visit: Visit<StepOf<'wait'>>): void {
  const { seconds, until } = visit.step;
  const [placeholder] = placeholdersOf(until || String(seconds));
  for (const { term } of placeholder?.path ? visit.read(placeholder.path) : []) {
    if (term.is === 'unknown') term.subject.sample ??= until ? '2026-01-02T00:00:00Z' : '60';
  }
}
