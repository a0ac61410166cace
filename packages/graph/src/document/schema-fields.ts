import { isObject, type Json } from '@signalbox/conditions';
import type { Field, Fields, FieldType } from './fields.ts';

const TYPES = new Map<Json | undefined, FieldType>([
  ['string', 'text'],
  ['number', 'number'],
  ['integer', 'number'],
  ['boolean', 'boolean'],
  ['array', 'list'],
  ['object', 'object'],
]);
const DEEPEST = 8;

/**
 * The declarations of a result that has this JSON Schema. They fail a step whose tool has already acted, so they hold
 * it only to kinds: servers leave out what they call required, and add to their lists of values.
 */
export function fieldsOfSchema(schema: Json | undefined): Fields | undefined {
  return isObject(schema) ? fieldOf(schema, 0).fields : undefined;
}

function fieldOf(schema: Json, depth: number): Field {
  const {
    type: named,
    format,
    items,
    properties,
    additionalProperties,
  } = isObject(schema) ? schema : ({} as Record<string, Json>);
  const [first, another] = new Set(
    [named]
      .flat()
      .filter((one) => one !== 'null')
      .map((one) => TYPES.get(one)),
  );
  // A long number is read as text.
  if (!first || another || (first === 'number' && /int64/.test(String(format))))
    return { type: first ?? 'text', varies: true };
  if (format === 'file') return { type: 'file' };
  if (depth === DEEPEST) return { type: first };
  if (first === 'list') {
    const mayBeNull = isObject(items) && [items.type].flat().includes('null');
    const item = items === undefined || mayBeNull ? undefined : fieldOf(items, depth + 1);
    return item && !item.varies ? { type: first, items: item } : { type: first };
  }
  const members =
    first === 'object' && isObject(properties) && !isObject(additionalProperties) ? Object.entries(properties) : [];
  const declarable = members.filter(([name]) => !name.includes('.') && name !== '__proto__');
  if (declarable.length === 0) return { type: first };
  return {
    type: first,
    fields: Object.fromEntries(declarable.map(([name, member]) => [name, fieldOf(member, depth + 1)])),
  };
}
