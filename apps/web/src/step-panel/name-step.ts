import {
  type Edit,
  type Flow,
  namePool,
  namesIn,
  outputKey,
  readersOf,
  redeclare,
  renameKey,
  type Step,
  slugOf,
  stepName,
  writesOf,
} from '@signalbox/graph';

const stemOf = (key: string): string => key.replace(/(_\d+)+$/, '');

/** A key that was made from the step's name follows it, until it is read or given a name of its own. */
export function nameStep(flow: Flow, step: Step, name: string | undefined): Edit[] {
  const naming: Edit = { type: 'change', id: step.id, place: ['name'], value: name };
  const key = outputKey(step);
  const hasOutput = writesOf(step).length > 0 && redeclare(step, key, key).type === 'change';
  if (!hasOutput || stemOf(key) !== stemOf(slugOf(stepName(step))) || readersOf(flow, key).length > 0) return [naming];
  const fresh = namePool(namesIn(flow).filter((taken) => taken !== key && taken !== step.id));
  return [naming, ...renameKey(flow, key, fresh(slugOf(stepName({ ...step, name }))), step.id)];
}
