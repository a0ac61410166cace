import { definitionOf } from '@signalbox/graph';
import { newBranch } from '../new-branch.ts';
import { changeFix } from '../reading/pointing.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const missingOtherwise: LintRule = {
  name: 'missing-otherwise',
  inFlow: (context) =>
    context.shape.nodes
      .filter(({ step }) => definitionOf(step).leaves === 'first')
      .filter(
        ({ outgoing }) =>
          !outgoing.some(({ connection, kind }) => kind === 'connection' && connection?.exit === 'otherwise'),
      )
      .map((node) => {
        const end = { id: context.freshId('no_match'), type: 'end', name: 'No match' } as const;
        const fixes = [{ label: 'Add an Otherwise', edits: newBranch(node, end, { exit: 'otherwise' }, context) }];
        const last = node.outgoing.findLast(({ kind }) => kind === 'connection');
        if (last?.connection && !last.connection.when) {
          const label = `Make ${named(last.to.step)} the Otherwise`;
          fixes.unshift(changeFix(label, { at: last.connection.id, place: ['exit'] }, 'otherwise'));
        }
        const message = `${named(node.step)} has no Otherwise connection, so work that fits none of its routes would go nowhere.`;
        return { at: node.step.id, message, fixes };
      }),
};
