import type { Layout } from './layout.ts';

/**
 * What the document holds for one place: where it stands among its siblings, and a body. The body's first character
 * is its form. It is all text, as Yjs would not keep a key named `__proto__`, nor half of a surrogate pair.
 */
export interface Cell {
  order: number;
  body: string;
}

/** After `whole` comes the value as JSON, and after `object` the member that it has of its layout's `oneOf`. */
export const FORM = { whole: '=', text: '"', list: '[', object: '{' } as const;

export const printCell = ({ order, body }: Cell): string => `${order} ${body}`;

export function parseCell(text: unknown): Cell | undefined {
  if (text === undefined) return undefined;
  const space = typeof text === 'string' ? text.indexOf(' ') : -1;
  const order = Number(String(text).slice(0, space));
  if (space < 1 || !Number.isFinite(order)) throw new TypeError('The document holds something that is not a cell.');
  return { order, body: String(text).slice(space + 1) };
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Every cell repeats its path, so a value that lies deeper than this is kept whole. */
export const LONGEST_PATH = 200;

export type Member = [key: string, value: unknown];

/** A list to be written whose items have their keys already. */
export class KeyedList {
  readonly items: Member[];

  constructor(items: Member[]) {
    this.items = items;
  }
}

export function bodyOf(value: unknown, { isText, item, member, required = [], oneOf }: Layout, path: string): string {
  if (value instanceof KeyedList) return FORM.list;
  if (path.length <= LONGEST_PATH) {
    if (isText && typeof value === 'string' && !/\p{Surrogate}/u.test(value)) return FORM.text;
    if (item && Array.isArray(value)) return FORM.list;
    if (member && isRecord(value) && required.every((key) => value[key] !== undefined)) {
      const chosen = oneOf?.filter((key) => value[key] !== undefined) ?? [''];
      if (chosen.length === 1) return FORM.object + chosen[0];
    }
  }
  return FORM.whole + JSON.stringify(value);
}
