import { createHash } from 'node:crypto';
import type { Json } from '@signalbox/conditions';
import { LONGEST_SEARCH, SEARCHED_VALUES } from '@signalbox/contracts/overview';
import { type RunSummary, shortId } from '@signalbox/contracts/runs';

const MOST_VISITED = 5000;
/** Of all an input's texts together, how much is looked through for words. */
const MOST_CHARACTERS = 10_000;
/** From a word's first letter or digit to its last, which leaves out the `#` and the `?` of `#1042?`. */
const WORD = /[\p{L}\p{N}](?:\S*[\p{L}\p{N}])?/gu;

/** A hash has one size whatever the text. With the flow in it, a search reads nothing of flows that it leaves out. */
export function termOf(flowId: string, text: string): string {
  const hash = createHash('sha256').update(`${flowId} ${text.trim().normalize('NFKC').toLowerCase()}`);
  return String(hash.digest().readBigInt64BE());
}

/** What a search finds a run by. Stored terms are not made again, so a change here holds only for later runs. */
export function termsOf({ id, flowId }: Pick<RunSummary, 'id' | 'flowId'>, input: Json): string[] {
  const texts = new Set<string>();
  for (const text of searchableIn(input)) {
    if (text && text.length <= LONGEST_SEARCH) texts.add(text);
    if (texts.size === SEARCHED_VALUES) break;
  }
  return [...new Set([shortId(id), ...texts].map((text) => termOf(flowId, text)))];
}

/** Whole values, and after them the words of texts that look like a reference or an address. */
function* searchableIn(input: Json): Generator<string> {
  const values = valuesIn(input);
  for (const value of values) yield String(value).trim();
  let room = MOST_CHARACTERS;
  for (const value of values) {
    if (typeof value !== 'string' || room <= 0) continue;
    const start = value.slice(0, room);
    room -= value.length;
    for (const { 0: word, index } of start.matchAll(WORD)) {
      const mayBeCut = room < 0 && index + word.length === start.length;
      if (!mayBeCut && /[\p{N}@]/u.test(word)) yield word;
    }
  }
}

/** Texts and numbers, the least deep first. A record's fields come before any list's items, however long the list. */
function valuesIn(input: Json): (string | number)[] {
  const values: (string | number)[] = [];
  const lists: Json[][] = [[input]];
  let room = MOST_VISITED;
  for (const list of lists) {
    for (const item of list) {
      const fields = [item];
      for (const value of fields) {
        if (room-- === 0) return values;
        if (typeof value === 'string' || typeof value === 'number') values.push(value);
        else if (Array.isArray(value)) lists.push(value);
        else if (value && typeof value === 'object')
          fields.push(...Object.values(value).slice(0, Math.max(0, MOST_VISITED - fields.length)));
      }
    }
  }
  return values;
}
