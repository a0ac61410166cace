import type { StepOf } from '@signalbox/graph';
import { FAILING } from '../../logic/atoms.ts';
import { constant, either, only } from '../../values/cases.ts';
import { leaveByAll, survives } from '../leaving.ts';
import type { Visit } from '../visit.ts';

/** It hands `previous` on, unless the write is refused. */
export function visitRemember(visit: Visit<StepOf<'remember'>>): void {
  const { logic, node, model } = visit;
  visit.fillTemplates();
  const when = visit.chance('fails', FAILING);
  const reply = either(logic, when, visit.anyFailure(), only(constant(null)));
  model.replies.set(node, reply);
  leaveByAll(visit, survives(visit, visit.setResult(reply, { when })));
}
