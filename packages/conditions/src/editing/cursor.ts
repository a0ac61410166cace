import type { Path } from '../syntax/path.ts';
import { type Token, tokenize } from '../syntax/tokens.ts';
import type { Range } from '../syntax/tree.ts';

/** What belongs at the cursor. A completion replaces `range`, which is the whole of what is being typed there. */
export interface CursorContext {
  /** `text` is the inside of quotes, and its range takes in the quotes. */
  expects: 'value' | 'operator' | 'text' | 'name';
  range: Range;
  /** The path that a value here would be compared with, whose options and markers are worth offering. */
  against?: Path;
}

export function contextAt(expression: string, offset: number): CursorContext {
  // The closing half of the text may not be typed yet, so only what is before the cursor says where the cursor is.
  const tokens = tokenize(expression.slice(0, offset));
  const typed = beingTyped(tokens, offset);
  const before = tokens.slice(0, tokens.length - typed.length);
  const start = typed[0]?.start ?? offset;
  const whole =
    typed.length > 0 ? tokenize(expression).find((token) => token.start < offset && offset < token.end) : undefined;
  const isOpenText = /^['"]/.test(typed[0]?.source ?? '');
  const end = whole && !(isOpenText && whole.kind === 'invalid') ? whole.end : offset;
  const range = { start, end };
  if (before.at(-1)?.source === 'for') return { expects: 'name', range };
  if (!isOpenText && endsValue(before)) return { expects: 'operator', range };
  const against = comparedPath(before.toReversed()) ?? comparedPath(tokenize(expression.slice(end)));
  return { expects: isOpenText ? 'text' : 'value', range, against };
}

function beingTyped(tokens: Token[], offset: number): Token[] {
  const last = tokens.at(-1);
  if (last?.end !== offset || ['punctuation', 'operator', 'text'].includes(last.kind)) return [];
  return last.source === '.' && tokens.at(-2)?.end === last.start ? tokens.slice(-2) : [last];
}

function endsValue(tokens: Token[]): boolean {
  const last = tokens.at(-1);
  if (last?.source === 'not') return endsValue(tokens.slice(0, -1));
  if (!last || last.kind === 'keyword' || last.kind === 'function') return false;
  // An item's name is invalid until the `for` that gives it, which comes later.
  return 'value' in last || /[\p{ID_Continue})\]}]$/u.test(last.source);
}

/** The first path on the other side of a comparison, reading away from the cursor. */
function comparedPath(tokens: Token[]): Path | undefined {
  const stop = tokens.find((token) => token.kind === 'path' || token.source === 'and' || token.source === 'or');
  return stop?.kind === 'path' ? stop.path : undefined;
}

/** The name before the innermost round bracket that is open at the cursor and has one. */
export function callAt(expression: string, offset: number): string | undefined {
  const open: (string | undefined)[] = [];
  let before: Token | undefined;
  for (const token of tokenize(expression.slice(0, offset))) {
    if (token.source === '(') open.push(before?.kind === 'function' ? before.source : undefined);
    if (token.source === ')') open.pop();
    before = token;
  }
  return open.findLast(Boolean);
}

/** Each name that a `for` gives, with the path of its list where it has one. It takes a half-typed formula. */
export function itemNamesIn(expression: string): Map<string, Path | undefined> {
  const tokens = tokenize(expression);
  const lists = new Map<string, Path | undefined>();
  const pathOf = (token: Token | undefined): Path | undefined => {
    if (token?.kind !== 'variable') return token?.kind === 'path' ? token.path : undefined;
    const list = lists.get(token.name);
    return list && { root: list.root, keys: [...list.keys, 0, ...token.keys] };
  };
  // An inner `for` is written before the outer one whose item it goes through.
  for (let at = tokens.length - 1; at > 0; at--) {
    const token = tokens[at];
    if (token?.kind === 'variable' && tokens[at - 1]?.source === 'for') lists.set(token.name, pathOf(tokens[at + 2]));
  }
  return lists;
}
