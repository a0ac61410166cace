import { definitionOf, responseFault, type Step } from '@signalbox/graph';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';
import { isTemplate } from './bad-wait.ts';

export const badResponse: LintRule = {
  name: 'bad-response',
  inFlow: ({ flow }) =>
    flow.steps.flatMap((step) => {
      const wrong = responseFaultOf(step);
      if (!wrong) return [];
      return {
        at: step.id,
        place: wrong.place,
        message: `${named(step)} will fail without responding. ${wrong.fault}`,
      };
    }),
};

/** What is wrong with a Respond whatever its templates give. */
export function responseFaultOf(step: Step): ReturnType<typeof responseFault> {
  const response = definitionOf(step).response?.(step);
  if (!response) return undefined;
  const { status, headers } = response;
  return responseFault(status === '' || isTemplate(status) ? undefined : status, headers);
}
