import { definitionOf } from '@signalbox/graph';
import { changeFix } from '../reading/pointing.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const noExit: LintRule = {
  name: 'no-exit',
  inFlow: ({ flow, shape }) =>
    (flow.connections ?? []).flatMap(({ id, from, exit }) => {
      const source = shape.node(from)?.step;
      if (!source) return [];
      const { leaves, exits = [] } = definitionOf(source);
      if (leaves === 'nothing') {
        return {
          at: id,
          message: `${named(source)} ends its branch, so this connection is never taken.`,
          fixes: [{ label: 'Remove the connection', edits: [{ type: 'remove', ids: [id] }] }],
        };
      }
      if (leaves !== 'exit' || (exit && exits.includes(exit))) return [];
      const location = { at: id, place: ['exit'] };
      return {
        ...location,
        message: `${named(source)} is left by ${exits.join(' or ')}. This connection is on neither exit, so it is never taken.`,
        fixes: exits.map((name) => changeFix(`Leave by ${name}`, location, name)),
      };
    }),
};
