import { definitionOf, POSTGRES_TOOL, sqlTemplateOf } from '@signalbox/graph';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const badSql: LintRule = {
  name: 'bad-sql',
  inFlow({ flow }) {
    return flow.steps.flatMap((step) => {
      const { tool, args: { sql, parameters = [] } = {} } = definitionOf(step).toolCall?.(step) ?? {};
      if (tool !== POSTGRES_TOOL || typeof sql !== 'string') return [];
      // A placeholder may give a list of any length.
      const template = sqlTemplateOf(sql, Array.isArray(parameters) ? parameters.length : Infinity);
      if (typeof template !== 'string') return [];
      return { at: step.id, place: ['args', 'sql'], message: `${named(step)} will fail when it runs. ${template}` };
    });
  },
};
