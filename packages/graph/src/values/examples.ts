import type { Json } from '@signalbox/conditions';
import type { Field } from '../document/fields.ts';
import { SAMPLE_FILE } from '../document/file-ref.ts';
import { declaredMembers } from './members.ts';

const EXAMPLES = { text: 'a', number: 1, boolean: true, file: SAMPLE_FILE };

/** A value that shows what the field takes. */
export function exampleOf({ type, options, items, fields }: Field): Json {
  if (type === 'list') return options?.slice(0, 2) ?? (items ? [exampleOf(items)] : ['a', 'b']);
  if (type !== 'object') return options?.[0] ?? EXAMPLES[type];
  const members = [...declaredMembers(fields)].map(([name, member]) => [name, exampleOf(member)]);
  return members.length > 0 ? Object.fromEntries(members) : { key: 'value' };
}
