import { type Json, type Kind, parseJson, stringifyJson } from '@signalbox/conditions';

/** What was typed, as a value. Unless text is expected, `600` is a number and `"600"` is text. Nothing is no value. */
export function readTyped(text: string, expected?: Kind): Json | undefined {
  if (text === '') return undefined;
  if (expected === 'text') return text === '""' ? '' : text;
  const value = parseJson(text);
  return value === undefined ? text : value;
}

export function showTyped(value: Json | undefined, expected?: Kind): string {
  if (value === undefined) return '';
  return typeof value === 'string' && readTyped(value, expected) === value ? value : stringifyJson(value);
}
