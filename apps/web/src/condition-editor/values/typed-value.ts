import type { Json, Kind } from '@signalbox/conditions';

/** What was typed, as a value. Unless text is expected, `600` is a number and `"600"` is text. Nothing is no value. */
export function readTyped(text: string, expected?: Kind): Json | undefined {
  if (text === '') return undefined;
  if (expected === 'text') return text === '""' ? '' : text;
  try {
    // JSON can't hold what 1e999 parses to.
    return JSON.parse(text, (_key, value) => (Math.abs(value) === Number.POSITIVE_INFINITY ? String(value) : value));
  } catch {
    return text;
  }
}

export function showTyped(value: Json | undefined, expected?: Kind): string {
  if (value === undefined) return '';
  return typeof value === 'string' && readTyped(value, expected) === value ? value : JSON.stringify(value);
}
