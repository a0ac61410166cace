import { printPath } from '@signalbox/conditions';
import { ancestorsOf, type FlowShape, isInside, type ReadPoint, type StepNode } from '@signalbox/graph';
import { consequenceOf } from '../reading/consequence.ts';
import { pointAt } from '../reading/pointing.ts';
import type { LintRule } from '../rule.ts';
import { named } from '../words.ts';

export const notUpstream: LintRule = {
  name: 'not-upstream',
  inReading: (site, context) =>
    site.reading.reads.flatMap((read) => {
      const lookup = context.knowledge.lookUp(read.path, site.readPoint);
      const writer = lookup.found === 'not-upstream' ? lookup.writers[0] : undefined;
      if (!writer || read.inItem) return [];
      const key = printPath({ root: 'stm', keys: read.path.keys.slice(0, 1) });
      const where = whereIs(writer, site.readPoint, context.shape);
      return {
        ...pointAt(site, read),
        message: `${key} is written ${where}, so ${consequenceOf(read, site, context)}. Only what is written upstream can be read here.`,
      };
    }),
};

function whereIs(writer: StepNode, { node: reader, moment }: ReadPoint, shape: FlowShape): string {
  if (moment === 'ended' && writer.parent) return inItem(writer, writer.parent);
  if (writer === reader) return 'only when this step has finished';
  if (isInside(reader, writer)) return `only when ${named(writer.step)} has been through all its items`;
  const each = ancestorsOf(writer).findLast((around) => !isInside(reader, around) && around !== reader);
  if (each || isInside(writer, reader)) return inItem(writer, each ?? reader);
  return `by ${named(writer.step)}, which ${shape.isUpstream(reader, writer) ? 'runs later' : 'is on another branch'}`;
}

function inItem(writer: StepNode, each: StepNode): string {
  return `by ${named(writer.step)} for one item of ${named(each.step)}, which hands on only what it collects`;
}
