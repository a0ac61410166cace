import { type Path, rewriteTexts } from '@signalbox/conditions';
import type { Flow } from '../document/flow.ts';
import { FlowShape } from '../shape/shape.ts';
import { outputKey } from '../steps/definitions.ts';
import { definitionOf } from '../steps/facts.ts';
import type { ReadPoint } from '../values/read-point.ts';
import { canSee, previousOf } from '../values/readable.ts';
import type { Edit } from './edits.ts';
import { editFor, readingsOf } from './readings.ts';
import { replyPlaces, rewriteTests } from './rewrite-tests.ts';

/** Renames one of a task's markers: in its list and instructions, in what looks for it downstream, and in tests. */
export function renameMarker(flow: Flow, stepId: string, from: string, to: string): Edit[] {
  const shape = new FlowShape(flow);
  const writer = shape.node(stepId);
  const format = writer && definitionOf(writer.step).replyFormat?.(writer.step);
  if (!format || from === to) return [];
  const { step } = writer;
  const key = outputKey(step);
  const respell = respeller(from, to);
  const sees = (readPoint: ReadPoint | undefined): boolean =>
    readPoint !== undefined && canSee(shape, readPoint, writer);
  const isReply = (path: Path, readPoint: ReadPoint | undefined): boolean => {
    if (path.root !== 'previous') return path.root === 'stm' && path.keys[0] === key;
    return readPoint !== undefined && sees(readPoint) && (previousOf(flow, readPoint).source ?? step) === step;
  };
  // In prose, a marker that is a plain word can't be told from the word.
  const standsOut = /[^\p{Ll}\s]/u.test(from.slice(1));
  const readers = readingsOf(flow, shape).flatMap((reading): Edit[] => {
    const { at, source, readPoint } = reading;
    const value =
      typeof source === 'string'
        ? at === stepId || (standsOut && sees(readPoint))
          ? respell(source)
          : source
        : rewriteTexts(source, (text, against) =>
            respell(text) !== text && against.some((path) => isReply(path, readPoint)) ? respell(text) : undefined,
          );
    return editFor(reading, value);
  });
  return [
    { type: 'change', id: stepId, place: ['markers'], value: format.markers?.map((it) => (it === from ? to : it)) },
    ...readers,
    ...rewriteTests(
      flow,
      (test) => [...replyPlaces(test, writer), ['expect', 'stm', key]],
      (text) => (typeof text === 'string' ? respell(text) : text),
    ),
  ];
}

/** Replaces `from` where it stands whole: `RELEVANT`, but not the end of `IRRELEVANT`. */
function respeller(from: string, to: string): (text: string) => string {
  if (from.trim() === '') return (text) => text;
  const letter = '[\\p{L}\\p{N}_]';
  const before = new RegExp(`^${letter}`, 'u').test(from) ? `(?<!${letter})` : '';
  const after = new RegExp(`${letter}$`, 'u').test(from) ? `(?!${letter})` : '';
  const pattern = new RegExp(before + from.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&') + after, 'gu');
  return (text) => text.replace(pattern, () => to);
}
