import { HYPHENATED_NAME, isRoot, matchAt, type Path, scanPath } from '../syntax/path.ts';
import type { Range } from '../syntax/tree.ts';

export interface Placeholder extends Range {
  /** As written, such as `{{input.note?}}`. */
  source: string;
  path: Path;
  /** The path's own characters in the template. */
  pathRange: Range;
  optional: boolean;
}

/** Braces round anything other than a path are ordinary text, so a template can hold JSON. */
export function placeholdersOf(text: string): Placeholder[] {
  const placeholders: Placeholder[] = [];
  for (let start = text.indexOf('{{'); start >= 0; ) {
    const placeholder = scanPlaceholder(text, start);
    if (placeholder) placeholders.push(placeholder);
    start = text.indexOf('{{', placeholder?.end ?? start + 1);
  }
  return placeholders;
}

function scanPlaceholder(text: string, start: number): Placeholder | undefined {
  const pathStart = start + (matchAt(/\{\{\s*/y, text, start)?.length ?? 0);
  const scanned = scanPath(text, pathStart, HYPHENATED_NAME);
  const closing = scanned && matchAt(/\s*(?:\?\s*)?\}\}/y, text, scanned.end);
  if (!scanned || !closing) return undefined;
  const { head, keys } = scanned;
  const end = scanned.end + closing.length;
  return {
    source: text.slice(start, end),
    path: isRoot(head) ? { root: head, keys } : { root: 'stm', keys: [head, ...keys] },
    pathRange: { start: pathStart, end: scanned.end },
    optional: closing.includes('?'),
    start,
    end,
  };
}
