import type { PathKey } from '@signalbox/conditions';
import type { Field, Fields } from '../document/fields.ts';
import { FILE_FIELDS } from '../document/file-ref.ts';
import type { ValueShape } from '../steps/definition.ts';

const membersByFields = new WeakMap<Fields, Map<string, Field>>();
const NONE: Fields = {};

/** The fields directly inside an object. A dotted name is folded into the object that it lies in. */
export function declaredMembers(fields: Fields = NONE): ReadonlyMap<string, Field> {
  const known = membersByFields.get(fields);
  if (known) return known;
  const dotted = new Map<string, [string, Field][]>();
  for (const [name, field] of Object.entries(fields)) {
    const [key = '', ...rest] = name.split('.');
    if (!dotted.has(key)) dotted.set(key, []);
    if (rest.length > 0) dotted.get(key)?.push([rest.join('.'), field]);
  }
  const members = new Map<string, Field>();
  for (const [key, inner] of dotted) {
    const own = Object.hasOwn(fields, key) ? fields[key] : undefined;
    members.set(key, own && inner.length === 0 ? own : holding(own, inner));
  }
  membersByFields.set(fields, members);
  return members;
}

function holding(own: Field | undefined, dotted: [string, Field][]): Field {
  return {
    type: 'object',
    required: own?.required || dotted.some(([, field]) => field.required),
    description: own?.description,
    fields: { ...(own?.type === 'object' && own.fields), ...Object.fromEntries(dotted) },
  };
}

/** What a declaration tells of its value. */
export function shapeOfField(field: Field | undefined): ValueShape {
  if (field?.varies) return { description: field.description };
  if (field?.type !== 'file') return (field as ValueShape | undefined) ?? {};
  return { ...field, type: 'object', isFile: true, fields: FILE_FIELDS, options: undefined };
}

/** The names directly inside an object; none if they aren't known. */
export function fieldNamesOf({ fields, names }: ValueShape): string[] {
  return names ?? [...declaredMembers(fields).keys()];
}

/** What is known of one member or item. Nothing where the value can't have it, or declares other fields only. */
export function memberShape(holder: ValueShape, key: PathKey): ValueShape | undefined {
  const { type, fields, items, names, itemNames, asGiven } = holder;
  if (type === undefined) return {};
  if (type !== (typeof key === 'number' ? 'list' : 'object')) return undefined;
  if (itemNames) return { type: 'object', names: itemNames };
  if (names) return names.includes(String(key)) ? {} : undefined;
  const members = declaredMembers(fields);
  if (typeof key !== 'number' && members.size > 0 && !members.has(key)) return undefined;
  const member = shapeOfField(typeof key === 'number' ? items : members.get(key));
  return asGiven ? { ...member, asGiven } : member;
}

/** All that is declared inside a value, at any depth, each before what it holds. A list's first item stands for all. */
export function declaredInside(shape: ValueShape): { keys: PathKey[]; shape: ValueShape }[] {
  const keys: PathKey[] = shape.type === 'list' && (shape.items || shape.itemNames) ? [0] : fieldNamesOf(shape);
  return keys.flatMap((key) => {
    const member = memberShape(shape, key);
    if (!member) return [];
    const deeper = declaredInside(member).map((inner) => ({ ...inner, keys: [key, ...inner.keys] }));
    return [{ keys: [key], shape: member }, ...deeper];
  });
}
