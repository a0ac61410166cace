import type { StepOf } from '@signalbox/graph';
import { FAILING } from '../../logic/atoms.ts';
import { constant, only } from '../../values/cases.ts';
import { orFailure } from '../../values/unknowns.ts';
import { leaveByAll, survives } from '../leaving.ts';
import type { Visit } from '../visit.ts';

/** It hands `previous` on, unless the write is refused. */
export function visitRemember(visit: Visit<StepOf<'remember'>>): void {
  const { logic, node, model } = visit;
  visit.fillTemplates();
  const when = logic.free(node, FAILING);
  const reply = orFailure(logic, node, only(constant(null)), when);
  model.replies.set(node, reply);
  leaveByAll(visit, survives(visit, visit.setResult(reply, { when })));
}
