import { toolNameFaultOf, triggersOfKind } from '@signalbox/graph';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const badToolName: LintRule = {
  name: 'bad-tool-name',
  inFlow: ({ flow }) =>
    triggersOfKind(flow, 'tool').flatMap((step) => {
      const fault = toolNameFaultOf(step.id);
      if (!fault) return [];
      const message = `${named(step)} can't be served as the tool "${step.id}", so the flow can't be published. ${fault}`;
      return { at: step.id, message };
    }),
};
