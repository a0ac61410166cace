import { compileTemplate } from '@signalbox/conditions';
import { attachmentsOf, shapeOfField, type ValueShape } from '@signalbox/graph';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const notAFile: LintRule = {
  name: 'not-a-file',
  inFlow: ({ shape, knowledge }) =>
    shape.nodes.flatMap((node) =>
      attachmentsOf(node.step).flatMap(({ place, text }) => {
        const [part, another] = compileTemplate(text.trim()).parts;
        const isText = typeof part === 'string' || another !== undefined;
        const path = isText ? undefined : part?.path;
        const sources = path ? knowledge.sourcesOf(path, { node, moment: 'entering' }) : [];
        if (!isText && (sources.length === 0 || sources.some((source) => mayBeFiles(source.shape)))) return [];
        const advice = isText
          ? 'Write one placeholder alone, such as {{input.document}}.'
          : 'Declare it as a file, or name another value.';
        const message = `${text} is not a file, so ${named(node.step)} fails without asking its model. ${advice}`;
        return [{ at: node.step.id, place, message }];
      }),
    ),
};

function mayBeFiles({ type, items }: ValueShape): boolean {
  return type === 'list' ? mayBeFiles(shapeOfField(items)) : type === undefined || type === 'object';
}
