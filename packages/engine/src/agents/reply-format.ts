import { isObject, type Json, type JsonObject } from '@signalbox/conditions';
import { checkFields, type Field, type Fields, type ValueShape } from '@signalbox/graph';
import { objectInText } from './json-in-text.ts';

/** A reply that fits, or why it doesn't, as the rest of a sentence that starts "The reply". */
export type Reading = { value: Json } | { fault: string };

/** What is added to a task's instructions. */
export function formatRequest({ markers, fields }: ValueShape): string {
  if (markers) return `End your reply with exactly one of these markers, and mention no other: ${markers.join(' ')}`;
  if (!fields) return '';
  const lines = Object.entries(fields).map(([name, field]) => `- ${name}: ${describeField(field)}`);
  const nesting = Object.keys(fields).some((name) => name.includes('.'))
    ? ' A dot in a name means a nested object.'
    : '';
  return [`Reply with one JSON object and nothing else.${nesting} Its fields:`, ...lines].join('\n');
}

export function readReply({ markers, fields }: ValueShape, text: string): Reading {
  if (fields) return readFields(fields, text);
  const found = markersIn(markers ?? [], text);
  if (!markers || found.length === 1) return { value: text };
  const held = found.length === 0 ? 'none' : found.join(' and ');
  return { fault: `must hold exactly one of ${markers.join(', ')}, but holds ${held}` };
}

/** A marker that is only there as part of a longer one doesn't count. */
export function markersIn(markers: string[], text: string): string[] {
  return markers.filter((marker) => {
    const longer = markers.filter((other) => other !== marker && other.includes(marker));
    longer.sort((a, b) => b.length - a.length);
    return longer.reduce((rest, other) => rest.replaceAll(other, '\0'), text).includes(marker);
  });
}

function describeField({ type, required, options, description }: Field): string {
  const choices = options?.length ? `from ${options.map((option) => JSON.stringify(option)).join(', ')}` : '';
  return [type, required ? 'required' : 'optional', choices, description].filter(Boolean).join('; ');
}

function readFields(fields: Fields, text: string): Reading {
  const value = objectInText(text);
  if (!value) return { fault: 'must be one JSON object, but is not' };
  for (const name of Object.keys(fields)) dropNull(value, name.split('.'));
  const faults = checkFields(fields, value).map((fault) => fault.message);
  return faults.length === 0 ? { value } : { fault: `doesn't fit its fields: ${faults.join('; ')}` };
}

/** Models write null for a field that they have no value for. */
function dropNull(object: JsonObject, [key = '', ...rest]: string[]): void {
  const member = Object.hasOwn(object, key) ? object[key] : undefined;
  if (member === null) delete object[key];
  else if (rest.length > 0 && isObject(member)) dropNull(member, rest);
}
