import { isFailureField, type Path } from '@signalbox/conditions';
import { canFail, stopsOnFailure, writesOf } from '@signalbox/graph';
import { changeFix, pointAt } from '../reading/pointing.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const stoppedCheck: LintRule = {
  name: 'stopped-check',
  inReading(site, { flow }) {
    const { node, moment } = site.readPoint;
    const { step } = node;
    if (!site.reading.check || moment !== 'leaving' || !canFail(step) || !stopsOnFailure(step, flow)) return [];
    const isOwnFailure = ({ root, keys }: Path): boolean =>
      root === 'stm'
        ? writesOf(step).some(({ key }) => key === keys[0]) && isOnlyOfFailures(keys[1])
        : root === 'previous' && isOnlyOfFailures(keys[0]);
    const read = site.reading.reads.find(({ path }) => isOwnFailure(path));
    if (!read) return [];
    return [
      {
        ...pointAt(site, read),
        message: `${named(step)} stops on a failure, so it then leaves only by its Failure connections, and this is not checked. Check it after a Failure connection.`,
        fixes: [
          changeFix(`Let ${named(step)} go on after a failure`, { at: step.id, place: ['onFailure'] }, 'continue'),
        ],
      },
    ];
  },
};

/** A result that succeeded may well have an `error` of its own. */
function isOnlyOfFailures(key: unknown): boolean {
  return isFailureField(key) && key !== 'error';
}
