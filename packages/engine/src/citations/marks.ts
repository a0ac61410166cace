/**
 * A model cites a passage by writing its mark, such as `[cite:3fa9c1d2]`. Models also put several in one pair of
 * brackets, wrap them in others, or are cut off in the middle of one.
 */
const MARK = String.raw`[\[【]\^?cite: ?(?:[^\[\]【】\n]{0,200}[\]】]|[\w-]*)`;
const SEVERAL = `${MARK}(?:[,;]? ?${MARK})*`;
const MARKS = new RegExp(MARK, 'gi');
const WITH_THEIR_PUNCTUATION = new RegExp(String.raw` ?(?:[(\[]${SEVERAL}[)\]]|${SEVERAL})`, 'gi');
const MARK_BEGUN = /[[【]\^?(?:c|ci|cit|cite|cite:[^[\]【】\n]{0,201})?$/i;
const BESIDE_MARKS = ' ,;([';
const BULLET = /^[\s.*•-]*$/;
const LABEL = /^[*_# ]*\p{L}{1,20}[*_]*[:：][*_ .]*$/u;

export function markOf(id: string): string {
  return `[cite:${id}]`;
}

/** Each once, in order, and as `markOf` writes it. */
export function marksIn(text: string): string[] {
  const words = (text.match(MARKS) ?? []).flatMap((mark) => mark.toLowerCase().match(/[\w-]+/g) ?? []);
  return [...new Set(words)].filter((word) => word !== 'cite').map(markOf);
}

/** A list of marks at the end goes with its bullets and its label, such as "Sources:". */
export function withoutMarks(text: string): string {
  const lines = text.trimEnd().split('\n');
  const last = lines.findLastIndex((line) => line.trim() !== '' && !isOnlyMarks(line));
  const hasLabel = last > 0 && last < lines.length - 1 && LABEL.test(lines[last] ?? '');
  const kept = lines.slice(0, hasLabel ? last : last + 1).join('\n');
  return marksIn(text).length === 0 ? strip(text) : strip(kept).trimEnd();
}

function isOnlyMarks(line: string): boolean {
  const left = strip(line);
  return left !== line && (BULLET.test(left) || LABEL.test(left));
}

function strip(text: string): string {
  return text.replace(WITH_THEIR_PUNCTUATION, '');
}

/** `text` replaces what stands from `offset` on. */
type Write = (text: string, offset: number) => void;

/** Passes a growing reply on without its marks. What may yet turn out to belong to one is held back. */
export function hidingMarks(write: Write): Write {
  let whole = '';
  let held = '';
  let shown = 0;
  return (text, offset) => {
    const isRewritten = offset < whole.length;
    whole = (isRewritten ? whole.slice(0, offset) : whole) + text;
    held = isRewritten ? whole : held + text;
    if (isRewritten) shown = 0;
    const settled = settledLength(held);
    const visible = strip(held.slice(0, settled));
    held = held.slice(settled);
    if (visible !== '' || isRewritten) write(visible, shown);
    shown += visible.length;
  };
}

/** Up to the marks at the end, whole or begun, and the punctuation that may go with them. */
function settledLength(text: string): number {
  const starts = new Map([...text.matchAll(MARKS)].map(({ 0: mark, index }) => [index + mark.length, index]));
  let end = MARK_BEGUN.exec(text)?.index ?? text.length;
  while (end > 0 && (starts.has(end) || BESIDE_MARKS.includes(text.charAt(end - 1)))) end = starts.get(end) ?? end - 1;
  return end;
}
