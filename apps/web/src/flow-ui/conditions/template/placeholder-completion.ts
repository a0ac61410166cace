import { printShortPath, type Range } from '@signalbox/conditions';
import type { Readable } from '../values/readables.ts';

export interface OpenPlaceholder {
  /** What choosing a value replaces: from the opening braces to the closing ones, if they are there. */
  range: Range;
  typed: string;
  optional: boolean;
}

const MOST_OFFERED = 50;

/** The placeholder that the cursor is in, while its path is being typed. */
export function openPlaceholderAt(text: string, cursor: number): OpenPlaceholder | undefined {
  const start = text.lastIndexOf('{{', cursor - 2);
  if (start < 0 || start + 2 > cursor) return undefined;
  const typed = text.slice(start + 2, cursor).trimStart();
  if (/[\s{}"?]/.test(typed)) return undefined;
  const rest = /^[^\s{}]*\s*\}\}/.exec(text.slice(cursor))?.[0] ?? '';
  return { range: { start, end: cursor + rest.length }, typed, optional: rest.includes('?') };
}

export function matching(readables: Readable[], { typed }: OpenPlaceholder): Readable[] {
  const wanted = typed.toLowerCase();
  return readables.filter(({ text }) => text.toLowerCase().includes(wanted)).slice(0, MOST_OFFERED);
}

/** A key is written in its short form, unless `stm` was typed. */
export function placeholderFor({ path, text, isHidden }: Readable, { typed, optional }: OpenPlaceholder): string {
  if (isHidden) return `{{= ${text} }}`;
  return `{{${typed.startsWith('stm') ? text : printShortPath(path)}${optional ? '?' : ''}}}`;
}
