import { textOf } from '@signalbox/conditions';
import type { Filler } from './fill.ts';

/** Stands for a value while the author's own text is cut into cells. */
const MARK = '\uFFFF';

/** A spreadsheet would run text that starts like a formula, so that gets an apostrophe. A negative number does not. */
export function asCellText(text: string): string {
  return /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) && !/^-\d+([.,]\d+)*$/.test(text) ? `'${text}` : text;
}

/**
 * Fills in CSV so that each value stays within its cell. One that has a line to itself is taken for lines of CSV.
 * With no `separator`, it is the first that the author typed.
 */
export function fillCsv(filler: Filler, template: string, separator?: string): string {
  const values: string[] = [];
  const outline = filler.escaped(template.replaceAll(MARK, ''), (value) => {
    values.push(textOf(value));
    return MARK;
  });
  const between = separator ?? /[,;\t]/.exec(outline)?.[0] ?? ',';
  const literal = between.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  let next = 0;
  const filled = (text: string): string => text.replaceAll(MARK, () => values[next++] ?? '');
  const parts = new RegExp(`(^${MARK}$)|(${literal})|"((?:[^"]|"")*)"|(?:(?!${literal}).)+`, 'gm');
  return outline.replace(parts, (part, lines?: string, isSeparator?: string, quoted?: string) => {
    if (isSeparator || !part.includes(MARK)) return part;
    if (lines) return filled(lines);
    const cell = asCellText(filled(quoted?.replaceAll('""', '"') ?? part));
    return /[",;\t\r\n]/.test(cell) || cell.includes(between) ? `"${cell.replaceAll('"', '""')}"` : cell;
  });
}
