import { converses, definitionOf, type Field, holdsFiles } from '@signalbox/graph';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const fileFromModel: LintRule = {
  name: 'file-from-model',
  inFlow: ({ flow }) =>
    flow.steps.flatMap((step) => {
      const { declaredIn = '', fields = {} } = definitionOf(step).asksModelFor?.(step) ?? {};
      const mayBeAttached = (field: Field): boolean => converses(step) && field.type === 'file';
      return Object.entries(fields)
        .filter(([, field]) => holdsFiles(field) && !(mayBeAttached(field) && flow.settings?.attachments))
        .map(([name, field]) => ({
          at: step.id,
          place: [declaredIn, name],
          message: mayBeAttached(field)
            ? `${named(step)} waits for a file as ${name}, but the user can't attach one. Turn on Attachments in the flow's settings.`
            : `${named(step)} asks its model for a file as ${name}, but a model can only write values. Ask for text, and give that to the Write file tool.`,
        }));
    }),
};
