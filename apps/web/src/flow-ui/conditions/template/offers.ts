import { printShortPath, type Range, shifted } from '@signalbox/conditions';
import { completionsAt } from '../assistance/completions.ts';
import { captionOf, type Readable } from '../values/readables.ts';
import { matching, openPlaceholderAt, placeholderFor } from './placeholder-completion.ts';

/** A row of the list under a field. Choosing it puts `text` in place of `range`. */
export interface Offer {
  label: string;
  caption?: string;
  help?: string;
  range: Range;
  text: string;
  /** Leaves the cursor this many characters before the end of the text, with more to type there. */
  back?: number;
  /** It stays in sight at the foot of the list. */
  pinned?: boolean;
}

const MOST_OFFERED = 50;

export function placeholderOffers(template: string, cursor: number, readables: () => Readable[]): Offer[] {
  const open = openPlaceholderAt(template, cursor);
  if (!open) return [];
  const { range } = open;
  const values = matching(readables(), open).map(
    (it): Offer => ({ label: printShortPath(it.path), caption: captionOf(it), range, text: placeholderFor(it, open) }),
  );
  const formula = { label: '= formula', caption: 'work a value out', range, text: '{{=  }}', back: 3, pinned: true };
  return open.typed === '' ? [...values, formula] : values;
}

/** Unless `isAsked`, only once something is typed, so that Enter and Tab mostly do what they always do. */
export function formulaOffers(
  text: string,
  formula: Range,
  cursor: number,
  readables: Readable[],
  isAsked: boolean,
): Offer[] {
  const source = text.slice(formula.start, formula.end);
  const { range, items } = completionsAt(source, cursor - formula.start, readables);
  const typed = source
    .slice(range.start, cursor - formula.start)
    .replace(/^"/, "'")
    .toLowerCase();
  if (!isAsked && !/^[\p{L}_$']/u.test(typed)) return [];
  const starting = items.filter((item) => item.text.toLowerCase().startsWith(typed));
  const holding = items.filter((item) => item.kind === 'value' && item.text.toLowerCase().indexOf(typed) > 0);
  // A value's own name still means the same when its step is moved, and `previous` does not.
  holding.sort((a, b) => Number(a.text.startsWith('previous')) - Number(b.text.startsWith('previous')));
  if (starting.length === 1 && starting[0]?.kind !== 'function' && starting[0]?.text.toLowerCase() === typed) return [];
  return [...starting, ...holding].slice(0, MOST_OFFERED).map(({ kind, text: label, detail, help }) => {
    const isCall = kind === 'function' && source[range.end] !== '(';
    return {
      label,
      caption: detail,
      help,
      range: shifted(range, formula.start),
      text: isCall ? `${label}()` : label,
      back: isCall && !detail?.endsWith('()') ? 1 : 0,
    };
  });
}
