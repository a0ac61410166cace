import { definitionOf, holdsFiles } from '@signalbox/graph';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const fileFromModel: LintRule = {
  name: 'file-from-model',
  inFlow: ({ flow }) =>
    flow.steps.flatMap((step) => {
      const { declaredIn = '', fields = {} } = definitionOf(step).asksModelFor?.(step) ?? {};
      return Object.entries(fields)
        .filter(([, field]) => holdsFiles(field))
        .map(([name]) => ({
          at: step.id,
          place: [declaredIn, name],
          message: `${named(step)} asks its model for a file as ${name}, but a model can only write values. Ask for text, and give that to the Write file tool.`,
        }));
    }),
};
