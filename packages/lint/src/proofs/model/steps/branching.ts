import type { Link, StepOf } from '@signalbox/graph';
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
  const picksNone = visit.chance('none', ODD);
  const options = [...cases, ...otherwise.slice(0, 1)];
  const picks = visit.given(options.length, () => logic.choice(node, [...options.keys()]));
  for (const { when, option } of picks) visit.send(options[option] as Link, logic.without(when, picksNone));
  if (model.failsClosed) visit.halted = options.length > 0 ? picksNone : ALWAYS;
  else leaveByFirst(visit, lastResorts, options.length > 0 ? picksNone : ALWAYS);
}
