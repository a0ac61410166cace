import { EVENT_ID, type Event, getScalarValue, parseEvents, YAMLException } from 'js-yaml';
import { LIMITS } from '../limits.ts';
import type { Place } from '../steps/definition.ts';

/** The YAML reader counts the document and its plain values as levels too. */
export const YAML_DEPTH = LIMITS.nesting + 2;

interface SourceEntry {
  /** Good only until the next entry. */
  place: Place;
  line: number;
  text?: string;
  /** A list or an object that stands where a key should. */
  isComplexKey: boolean;
}

/** Where each key and list entry of a JSON or YAML text begins, and each value, in the order of the text. */
function* entriesOf(source: string): Generator<SourceEntry> {
  const place: Place = [];
  const open: { isList: boolean; seen: number }[] = [];
  let line = 1;
  let counted = 0;
  for (const event of eventsOf(source)) {
    if (event.type === EVENT_ID.POP && open.pop()) place.length = open.length;
    if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) continue;
    const text = event.type === EVENT_ID.SCALAR ? getScalarValue(source, event) : undefined;
    const parent = open.at(-1);
    const isKey = parent && !parent.isList && parent.seen % 2 === 0;
    if (parent?.isList || isKey) place[open.length - 1] = isKey ? (text ?? '') : parent.seen;
    if (parent) parent.seen++;
    for (const start = startOf(event); counted < start; counted++) if (source[counted] === '\n') line++;
    const opens = event.type === EVENT_ID.SEQUENCE || event.type === EVENT_ID.MAPPING;
    yield { place, line, text: isKey ? undefined : text, isComplexKey: opens && isKey === true };
    if (opens) {
      open.push({ isList: event.type === EVENT_ID.SEQUENCE, seen: 0 });
    }
  }
}

function eventsOf(source: string): Event[] {
  try {
    return parseEvents(source, { maxDepth: YAML_DEPTH });
  } catch (error) {
    // A little valid JSON is not YAML, and then no line is known.
    if (error instanceof YAMLException) return [];
    throw error;
  }
}

function startOf(event: Exclude<Event, { type: typeof EVENT_ID.POP | typeof EVENT_ID.DOCUMENT }>): number {
  if (event.type === EVENT_ID.SCALAR) return event.valueStart;
  return event.type === EVENT_ID.ALIAS ? event.anchorStart : event.start;
}

/** The line of what is at `place` in a JSON or YAML text, or of the nearest thing around it. */
export function lineAt(source: string, place: Place): number | undefined {
  let nearest = { depth: 0, line: undefined as number | undefined };
  for (const { place: here, line } of entriesOf(source)) {
    if (here.length <= nearest.depth || here.some((key, depth) => key !== place[depth])) continue;
    nearest = { depth: here.length, line };
  }
  return nearest.line;
}

/** The parser refuses such a key with no position. It is what an unquoted `{{name}}` comes to. */
export function lineOfComplexKey(source: string): number | undefined {
  for (const { isComplexKey, line } of entriesOf(source)) if (isComplexKey) return line;
  return undefined;
}

/** The line on which each entry of these lists starts, by its id. Unless named, they are a flow file's steps and connections. */
export function linesOfIds(
  source: string,
  lists: Place[] = [['steps'], ['connections']],
): Map<unknown, number | undefined> {
  const lines = new Map<unknown, number>();
  let entryLine = 1;
  for (const { place, line, text } of entriesOf(source)) {
    const list = lists.find((keys) => keys.every((key, depth) => key === place[depth]));
    if (!list) continue;
    if (place.length === list.length + 1) entryLine = line;
    else if (place.length === list.length + 2 && place.at(-1) === 'id' && text !== undefined)
      lines.set(text, entryLine);
  }
  return lines;
}
