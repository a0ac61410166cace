import { placeholdersOf } from '@signalbox/conditions';
import { DEFAULT_STATUS, type StepOf, templatesOf } from '@signalbox/graph';
import { responseFaultOf } from '../../../rules/bad-response.ts';
import { isTemplate } from '../../../rules/bad-wait.ts';
import { FAILING } from '../../logic/atoms.ts';
import { ALWAYS, NEVER } from '../../logic/formulas.ts';
import { leaveByAll, survives } from '../leaving.ts';
import type { Visit } from '../visit.ts';

/** It hands `previous` on, unless what it is given makes no response. */
export function visitRespond(visit: Visit<StepOf<'respond'>>): void {
  const { step } = visit;
  visit.fillTemplates();
  suggestStatus(visit);
  const mayFail = templatesOf(step).some(({ text }) => isTemplate(text));
  const when = responseFaultOf(step) ? ALWAYS : mayFail ? visit.chance('fails', FAILING) : NEVER;
  leaveByAll(visit, survives(visit, visit.setResult(visit.anyFailure(), { when })));
}

/** The text that a witness makes up would otherwise fail the step. */
function suggestStatus(visit: Visit<StepOf<'respond'>>): void {
  const [placeholder] = placeholdersOf(String(visit.step.status));
  for (const { term } of placeholder?.path ? visit.read(placeholder.path) : []) {
    if (term.is === 'unknown') term.subject.sample ??= String(DEFAULT_STATUS);
  }
}
