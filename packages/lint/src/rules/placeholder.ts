import { isPlaceholder } from '@signalbox/graph';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const placeholder: LintRule = {
  name: 'placeholder',
  inFlow: ({ flow }) =>
    flow.steps.filter(isPlaceholder).map((step) => ({
      at: step.id,
      message: [
        `${named(step)} is a placeholder, so the flow can be rehearsed but not saved or really run.`,
        step.reason?.trim(),
      ]
        .filter(Boolean)
        .join(' '),
    })),
};
