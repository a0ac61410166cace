import { isMap, isNode, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Place } from '../steps/definition.ts';

/** Parsing again just to find a line is too slow and too large for files past this size. */
const LINE_LOOKUP_CHARACTERS = 1_000_000;

function parsed(source: string): { at(place: Place): unknown; lineOf(node: unknown): number | undefined } {
  const lineCounter = new LineCounter();
  const document = parseDocument(source.length > LINE_LOOKUP_CHARACTERS ? '' : source, {
    lineCounter,
    uniqueKeys: false,
  });
  return {
    at: (place) => document.getIn(place, true),
    lineOf: (node) => (isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : undefined),
  };
}

/** The line of what is at `place` in a JSON or YAML text, or of the nearest thing around it. */
export function lineAt(source: string, place: Place): number | undefined {
  const { at, lineOf } = parsed(source);
  return place.map((_, depth) => lineOf(at(place.slice(0, depth + 1)))).findLast((line) => line !== undefined);
}

/** The line on which each step and connection of a flow file starts. */
export function linesOfIds(source: string): Map<unknown, number | undefined> {
  const { at, lineOf } = parsed(source);
  const items = [at(['steps']), at(['connections'])].flatMap((list) => (isSeq(list) ? list.items : []));
  return new Map(items.filter(isMap).map((item) => [item.get('id'), lineOf(item)]));
}
