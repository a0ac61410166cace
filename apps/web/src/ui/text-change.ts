/** The one stretch of a text that differs in a later one: `start` to `end` became `text`. */
export interface TextChange {
  start: number;
  end: number;
  text: string;
}

const isSecondHalf = (text: string, at: number): boolean => /[\udc00-\udfff]/.test(text.charAt(at));

export function changeBetween(before: string, after: string): TextChange {
  const shorter = Math.min(before.length, after.length);
  let [start, kept] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  if (start > 0 && isSecondHalf(before, start)) start--;
  while (start + kept < shorter && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  if (kept > 0 && isSecondHalf(before, before.length - kept)) kept--;
  return { start, end: before.length - kept, text: after.slice(start, after.length - kept) };
}

/** Where a position is after a change. It stays before text that is put in right at it, so two people's words don't mix. */
export function positionAfter({ start, end, text }: TextChange, position: number): number {
  return position <= start ? position : Math.max(position, end) - end + start + text.length;
}

/** A text with both people's changes to `base`. Where they changed the same characters, both additions are kept. */
export function mergeTexts(base: string, mine: string, theirs: string): string {
  if (mine === base || mine === theirs) return theirs;
  if (theirs === base) return mine;
  const [one, other] = [changeBetween(base, mine), changeBetween(base, theirs)];
  const [first, second] = one.start <= other.start ? [one, other] : [other, one];
  const between = base.slice(first.end, second.start);
  return base.slice(0, first.start) + first.text + between + second.text + base.slice(Math.max(first.end, second.end));
}
