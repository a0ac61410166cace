import { type Path, type PathKey, readsOfTemplate } from '@signalbox/conditions';
import { definitionOf, outputKey, type StepOf, templatesOf, type ValueShape } from '@signalbox/graph';
import { ODD } from '../../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../../logic/formulas.ts';
import { type Cases, either, only, unknown } from '../../values/cases.ts';
import { filled, objectOf } from '../../values/fill.ts';
import { nameOfCases } from '../../values/results.ts';
import { Subject } from '../../values/subject.ts';
import { anyOf, orFailure } from '../../values/unknowns.ts';
import { decideOwn } from '../deciding.ts';
import { leaveByAll, survives } from '../leaving.ts';
import { CLEARED } from '../state.ts';
import type { Visit } from '../visit.ts';

export function visitTrigger(visit: Visit): void {
  visit.setResult(visit.model.input);
  leaveByAll(visit);
}

export function visitSet(visit: Visit<StepOf<'set'>>): void {
  visit.fillTemplates();
  const { logic, node } = visit;
  const blanks = new Map<PathKey | undefined, Formula>();
  for (const { place, blank } of visit.fills) blanks.set(place[1], logic.or(blanks.get(place[1]) ?? NEVER, blank));
  const values = new Map(Object.entries(visit.step.values ?? {}).map(([key, value]) => [key, filled(value, visit)]));
  const members = new Map(
    [...values].map(([key, value]) => [key, either(logic, blanks.get(key) ?? NEVER, only(CLEARED), value)]),
  );
  // An error in one formula fails the step, which clears all its keys.
  const error = logic.any(visit.fills.map((fill) => fill.error));
  for (const [key, value] of members) visit.write(key, either(logic, error, only(CLEARED), value));
  // The result leaves out what was cleared. Its size is known only where that is always the same key.
  const kept = new Map([...values].filter(([key]) => (blanks.get(key) ?? NEVER) === NEVER));
  const partial =
    values.size - kept.size > 1
      ? only(unknown(new Subject(logic, { kind: 'object', owner: node, members })))
      : objectOf(kept, visit);
  const result = either(logic, logic.any([...blanks.values()]), partial, objectOf(values, visit));
  const failure = visit.setResult(error === NEVER ? result : either(logic, error, failureOfSet(visit), result));
  leaveByAll(visit, survives(visit, failure));
}

/** Its error follows from its formulas and what they read. */
function failureOfSet(visit: Visit<StepOf<'set'>>): Cases {
  const { logic, node, step } = visit;
  const read = (): Path[] => templatesOf(step).flatMap(({ text }) => readsOfTemplate(text).map(({ path }) => path));
  return logic.named(
    () => [step.id, step.values, read().map((path) => nameOfCases(visit.read(path)))],
    () => orFailure(logic, node, [], ALWAYS),
  );
}

/** A model, a tool, code, a placeholder or memory may give anything that fits, or fail. */
export function visitCall(
  visit: Visit<StepOf<'task' | 'action' | 'code' | 'placeholder' | 'search' | 'recall'>>,
): void {
  const { logic, node, step, model } = visit;
  const { result, needsAgent } = definitionOf(step);
  visit.fillTemplates();
  const shape = result(step) as ValueShape;
  const reply = visit.given(shape, () => orFailure(logic, node, anyOf(logic, node, shape)));
  model.replies.set(node, reply);
  visit.write(outputKey(step), reply);
  const failure = visit.setResult(reply, { toolFailed: needsAgent ? visit.chance('tool failed', ODD) : NEVER });
  leaveByAll(visit, survives(visit, failure));
}

/** So may a called flow, which can also end the branch with an outcome. */
export function visitFlow(visit: Visit<StepOf<'flow'>>): void {
  const { logic, node, step } = visit;
  const { passes: calls, halts } = step.when ? decideOwn(visit, step.when, ['when']) : { passes: ALWAYS, halts: NEVER };
  visit.fillTemplates(calls);
  const called = visit.model.calls?.follow(visit, calls);
  const result = called?.result ?? visit.given('result', () => orFailure(logic, node, anyOf(logic, node, {})));
  visit.write(outputKey(step), result, calls);
  const failure = visit.setResult(result, { when: calls });
  const stops = logic.or(halts, logic.and(calls, called?.stops ?? visit.chance('stops', ODD)));
  leaveByAll(visit, logic.without(survives(visit, failure), stops));
}
