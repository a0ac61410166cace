import type { StepOf } from '@signalbox/graph';
import { ODD } from '../../logic/atoms.ts';
import { ALWAYS } from '../../logic/formulas.ts';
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
