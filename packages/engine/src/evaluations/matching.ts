import { isBlank, isObject, type Json, parseJson, textOf } from '@signalbox/conditions';

/** A name as people vary it: `Order ID`, `order_id` and `orderId` are one. */
export function looseName(name: string): string {
  return (
    name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}]/gu, '') || name.trim()
  );
}

/** The one that is spelt just so, or else the only one that is spelt nearly so. */
export function findByName<Named>(all: Named[], namesOf: (each: Named) => string[], name: string): Named | undefined {
  const exact = all.find((each) => namesOf(each).includes(name));
  if (exact !== undefined) return exact;
  const near = all.filter((each) => namesOf(each).map(looseName).includes(looseName(name)));
  return near.length === 1 ? near[0] : undefined;
}

/** Text counts without case or spacing. Of an object, only the members that are expected count. */
export function equals(expected: Json, actual: Json | undefined): boolean {
  if (isBlank(expected) || actual === undefined || actual === null) return isBlank(expected) && isBlank(actual);
  if (typeof expected === 'string' && typeof actual === 'string') return folded(expected) === folded(actual);
  // A cell is text, and so is a model's reply, whatever it spells.
  if (typeof expected === 'string') return !isText(spelt(expected)) && equals(spelt(expected), actual);
  if (typeof actual === 'string') return !isText(spelt(actual)) && equals(expected, spelt(actual));
  if (Array.isArray(expected))
    return (
      Array.isArray(actual) && actual.length === expected.length && expected.every((it, at) => equals(it, actual[at]))
    );
  if (!isObject(expected)) return expected === actual;
  return (
    isObject(actual) &&
    Object.entries(expected).every(([key, it]) => equals(it, Object.hasOwn(actual, key) ? actual[key] : undefined))
  );
}

/** A list holds an equal item, and anything else holds the text. Of an expected list, each item must be held. */
export function contains(expected: Json, actual: Json | undefined): boolean {
  if (isBlank(expected)) return isBlank(actual);
  if (Array.isArray(expected)) return expected.every((each) => contains(each, actual));
  if (Array.isArray(actual)) return actual.some((item) => equals(expected, item));
  return folded(textOf(actual)).includes(folded(textOf(expected)));
}

function folded(text: string): string {
  return text.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
}

function spelt(text: string): Json {
  return parseJson(text.replace(/^\s*(true|false)\s*$/i, (word) => word.toLowerCase())) ?? text;
}

function isText(value: Json): boolean {
  return typeof value === 'string';
}
