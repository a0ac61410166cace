import { counted, isObject, type Json, type JsonObject, type PathKey } from '@signalbox/conditions';
import { isFileRef } from '@signalbox/graph';

export type Container = Json[] | JsonObject;

/** These could make a value read otherwise than it is sent, so they are spelt out. */
const REORDERING = /\p{Bidi_Control}/gu;
const SUMMARY_LEVELS = 2;

export function isContainer(value: Json): value is Container {
  return typeof value === 'object' && value !== null;
}

export function membersOf(value: Container): Iterable<[PathKey, Json]> {
  return Array.isArray(value) ? value.entries() : Object.entries(value);
}

export function countOf(value: Container): number {
  return Array.isArray(value) ? value.length : Object.keys(value).length;
}

/** `3 items`, `1 field`. */
export function sizeText(value: Container): string {
  return counted(countOf(value), Array.isArray(value) ? 'item' : 'field');
}

export function spelt(text: string): string {
  return text.replace(REORDERING, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The first `room` characters, and an ellipsis if there are more. It never splits a character. */
export function cut(text: string, room: number): string {
  return text.length > room ? `${text.slice(0, room).replace(/\p{Cs}$/u, '')}…` : text;
}

/**
 * A value in one line of about `room` characters, however large it is. Text stands in quotes, as `"600"` and `600` are
 * not the same to a condition.
 */
export function summaryOf(value: Json, room: number, level = 0): string {
  if (typeof value === 'string') return `"${spelt(cut(value, room))}"`;
  if (!isContainer(value)) return String(value);
  if (isFileRef(value)) return `file ${summaryOf(value.name, room)}`;
  const [open, close] = isObject(value) ? '{}' : '[]';
  const isFolded = level === SUMMARY_LEVELS || (Array.isArray(value) && value.some(isContainer));
  if (isFolded && countOf(value) > 0) return `${open}${sizeText(value)}${close}`;
  const parts: string[] = [];
  let left = room;
  for (const [key, member] of membersOf(value)) {
    if (left <= 0) return `${open}${[...parts, '…'].join(', ')}${close}`;
    const name = typeof key === 'string' ? `${spelt(cut(key, room))}: ` : '';
    const part = name + summaryOf(member, Math.max(left, room / 4), level + 1);
    parts.push(part);
    left -= part.length + 2;
  }
  return `${open}${parts.join(', ')}${close}`;
}

/** Finds what was typed, as it is and in any case. Nothing, for a blank. */
export function searchFor(typed: string): RegExp | undefined {
  const wanted = typed.trim();
  return wanted === '' ? undefined : new RegExp(wanted.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i');
}

/** Whether a name or a value anywhere in it matches. */
export function holds(value: Json, search: RegExp): boolean {
  if (!isContainer(value)) return search.test(String(value));
  if (Array.isArray(value)) return value.some((item) => holds(item, search));
  return Object.entries(value).some(([key, member]) => search.test(key) || holds(member, search));
}
