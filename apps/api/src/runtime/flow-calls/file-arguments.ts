import { isObject, type Json, type JsonObject } from '@signalbox/conditions';
import { declaredMembers, type Field, type Fields, type FileRef } from '@signalbox/graph';

type Convert = (given: Json, path: string) => Json | Promise<Json>;

/** The arguments, with whatever stands where a file is declared passed through `convert`. */
export async function convertFiles(
  fields: Fields,
  args: JsonObject,
  convert: Convert,
  prefix = '',
): Promise<JsonObject> {
  const members = declaredMembers(fields);
  const entries: [string, Json][] = [];
  for (const [name, value] of Object.entries(args))
    entries.push([name, await convertAt(members.get(name), value, convert, prefix + name)]);
  return Object.fromEntries(entries);
}

async function convertAt(field: Field | undefined, value: Json, convert: Convert, path: string): Promise<Json> {
  if (!field || value === null) return value;
  if (field.type === 'file') return convert(value, path);
  if (field.fields && isObject(value)) return convertFiles(field.fields, value, convert, `${path}.`);
  if (!field.items || !Array.isArray(value)) return value;
  const items: Json[] = [];
  for (const [index, item] of value.entries())
    items.push(await convertAt(field.items, item, convert, `${path}[${index}]`));
  return items;
}

/** A model need only give a file's id. The rest is filled in as the run starts, if the file is the caller's to pass. */
export function fileNamedBy(given: Json): FileRef | undefined {
  const id = isObject(given) ? given.id : given;
  return typeof id === 'string' ? { id, name: '', type: '', size: 0 } : undefined;
}
