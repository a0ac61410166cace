import type { Json } from '@signalbox/conditions';
import { checkFields, type Field, type Fields, type ValueShape, withoutOptionalNulls } from '@signalbox/graph';
import { objectInText } from './json-in-text.ts';

/** A reply that fits, or why it doesn't, as the rest of a sentence that starts "The reply". */
export type Reading = { value: Json } | { fault: string };

/** What is added to a task's instructions. */
export function formatRequest({ markers, fields }: ValueShape): string {
  if (markers) return `End your reply with exactly one of these markers, and mention no other: ${markers.join(' ')}`;
  if (!fields) return '';
  const lines = linesOf(fields);
  const nesting = lines.some((line) => /^ *- [^:]*\./.test(line)) ? ' A dot in a name means a nested object.' : '';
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

/** What an object or a list holds is set in under it. */
function linesOf(fields: Fields): string[] {
  return Object.entries(fields).flatMap(([name, field]) =>
    describeField(name, field, field.required ? 'required' : 'optional'),
  );
}

function describeField(name: string, { type, options, description, items, fields }: Field, need?: string): string[] {
  const choices = options?.length ? `from ${options.map((option) => JSON.stringify(option)).join(', ')}` : '';
  const inside = [
    ...(type === 'list' && items ? describeField('(each item)', items) : []),
    ...(type === 'object' && fields ? linesOf(fields) : []),
  ];
  return [
    `- ${name}: ${[type, need, choices, description].filter(Boolean).join('; ')}`,
    ...inside.map((line) => `  ${line}`),
  ];
}

function readFields(fields: Fields, text: string): Reading {
  const written = objectInText(text);
  if (!written) return { fault: 'must be one JSON object, but is not' };
  // Models write null for a field that they have no value for.
  const value = withoutOptionalNulls(fields, written);
  const faults = checkFields(fields, value).map((fault) => fault.message);
  return faults.length === 0 ? { value } : { fault: `doesn't fit its fields: ${faults.join('; ')}` };
}
