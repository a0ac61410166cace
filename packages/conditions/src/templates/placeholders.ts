import { HYPHENATED_NAME, isRoot, matchAt, type Path, type PathKey, scanPath, YIELDING_ROOTS } from '../syntax/path.ts';
import { scanQuoted } from '../syntax/quoted.ts';
import type { Range } from '../syntax/tree.ts';

export interface PathPlaceholder extends Range {
  /** As written, such as `{{input.note?}}`. */
  source: string;
  path: Path;
  /** The path's own characters in the template. */
  pathRange: Range;
  optional: boolean;
  formula?: undefined;
}

export interface FormulaPlaceholder extends Range {
  /** As written, such as `{{= input.n + 1 }}`. */
  source: string;
  /** All between `{{=` and `}}`. It may not parse. */
  formula: string;
  formulaStart: number;
  optional: false;
  path?: undefined;
}

export type Placeholder = PathPlaceholder | FormulaPlaceholder;

const FORMULA_OPENING = '{{=';

/** Braces round anything other than a path or a formula are ordinary text, so a template can hold JSON. */
export function placeholdersOf(text: string): Placeholder[] {
  const placeholders: Placeholder[] = [];
  const lastClosing = text.lastIndexOf('}}');
  for (let start = text.indexOf('{{'); start >= 0 && start < lastClosing; ) {
    const placeholder = text.startsWith(FORMULA_OPENING, start)
      ? scanFormula(text, start)
      : scanPlaceholder(text, start);
    if (placeholder) placeholders.push(placeholder);
    start = text.indexOf('{{', placeholder?.end ?? start + 1);
  }
  return placeholders;
}

function scanFormula(text: string, start: number): FormulaPlaceholder {
  const formulaStart = start + FORMULA_OPENING.length;
  const closing = closingOfFormula(text, formulaStart) ?? text.indexOf('}}', formulaStart);
  const end = closing + 2;
  return {
    source: text.slice(start, end),
    formula: text.slice(formulaStart, closing),
    formulaStart,
    optional: false,
    start,
    end,
  };
}

/** The first `}}` outside the formula's own quotes and braces. It gives up at what no formula holds, so that no text is scanned over and over. */
function closingOfFormula(text: string, from: number): number | undefined {
  let depth = 0;
  for (let at = from; at < text.length && depth >= 0; at++) {
    const character = text[at];
    if (character === '\\' || text.startsWith('{{', at)) break;
    if (depth === 0 && text.startsWith('}}', at)) return at;
    if (character === "'" || character === '"') at = scanQuoted(text, at).end - 1;
    else if (character === '{') depth++;
    else if (character === '}') depth--;
  }
  return undefined;
}

function scanPlaceholder(text: string, start: number): PathPlaceholder | undefined {
  const pathStart = start + (matchAt(/\{\{\s*/y, text, start)?.length ?? 0);
  const scanned = scanPath(text, pathStart, HYPHENATED_NAME);
  const closing = scanned && matchAt(/\s*(?:\?\s*)?\}\}/y, text, scanned.end);
  if (!scanned || !closing) return undefined;
  const { head, keys } = scanned;
  const end = scanned.end + closing.length;
  return {
    source: text.slice(start, end),
    path: pathFrom(head, keys),
    pathRange: { start: pathStart, end: scanned.end },
    optional: closing.includes('?'),
    start,
    end,
  };
}

function pathFrom(head: string, keys: PathKey[]): Path {
  if (YIELDING_ROOTS.includes(head)) return { root: 'stm', keys: [head, ...keys], orRoot: true };
  return isRoot(head) ? { root: head, keys } : { root: 'stm', keys: [head, ...keys] };
}
