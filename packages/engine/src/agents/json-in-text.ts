import { isObject, type JsonObject, parseJson } from '@signalbox/conditions';

/** A brace and a key. In a remark, `{name}` is no such thing. */
const OBJECT_START = /\{\s*(?:["']|\w+\s*:)/g;
const EMPTY_OBJECT = /^[^{[]*\{\s*\}[^{]*$/;

/**
 * The one JSON object in a model's reply, whatever fence or remark is round it. Gives nothing for two that differ, and
 * never a part of a list or of a broken object.
 */
export function objectInText(text: string): JsonObject | undefined {
  const found = new Map<string, JsonObject>();
  const starts = new RegExp(OBJECT_START);
  for (let from = 0, start = starts.exec(text); start; start = starts.exec(text)) {
    const end = endOfObject(text, start.index);
    if (end === undefined || text.slice(from, start.index).trimEnd().endsWith('[')) return undefined;
    const value = parseJson(text.slice(start.index, end));
    if (isObject(value)) found.set(JSON.stringify(value), value);
    from = starts.lastIndex = end;
  }
  if (found.size === 0) return EMPTY_OBJECT.test(text) ? {} : undefined;
  return found.size === 1 ? [...found.values()][0] : undefined;
}

function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return undefined;
}
