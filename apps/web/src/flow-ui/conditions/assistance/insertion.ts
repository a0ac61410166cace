import { type Range, replaceRange, treeOf } from '@signalbox/conditions';

export interface Insertion {
  text: string;
  /** It can stand alone, so after another whole check it is joined on with `or`. */
  whole?: boolean;
  /** Leaves the cursor this many characters before its end, as between a function's brackets. */
  back?: number;
}

/** Puts a chip's text in place of the selection, with the spaces that it needs. */
export function insertInto(
  source: string,
  selection: Range,
  { text, whole, back = 0 }: Insertion,
): { source: string; cursor: number } {
  const [before, after] = [source.slice(0, selection.start), source.slice(selection.end)];
  const joins = (side: string): boolean => whole === true && treeOf({ expression: side }) !== undefined;
  const lead = (/[^\s([]$/.test(before) ? ' ' : '') + (joins(before) ? 'or ' : '');
  const trail = (joins(after) ? ' or' : '') + (/^[^\s)\],]/.test(after) ? ' ' : '');
  return {
    source: replaceRange(source, selection, lead + text + trail),
    cursor: selection.start + lead.length + text.length - back,
  };
}
