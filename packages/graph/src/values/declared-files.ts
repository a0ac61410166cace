import { isObject, type Json, type JsonObject } from '@signalbox/conditions';
import type { Field, Fields } from '../document/fields.ts';
import { type FileValue, isFileValue } from '../document/file-ref.ts';
import { declaredMembers } from './members.ts';

export interface DeclaredFile {
  /** The name at the top level. */
  field: string;
  /** As in `order.scans[2]`. */
  path: string;
  file: FileValue;
}

/** What a value holds wherever a file is declared. */
export function declaredFilesIn(fields: Fields, value: JsonObject): DeclaredFile[] {
  return [...declaredMembers(fields)].flatMap(([name, field]) =>
    filesAt(name, field, value[name]).map((found) => ({ field: name, ...found })),
  );
}

function filesAt(path: string, { type, items, fields }: Field, value: Json | undefined): Omit<DeclaredFile, 'field'>[] {
  if (type === 'file') return isFileValue(value) ? [{ path, file: value }] : [];
  if (items && Array.isArray(value)) return value.flatMap((item, index) => filesAt(`${path}[${index}]`, items, item));
  if (!fields || !isObject(value)) return [];
  return declaredFilesIn(fields, value).map((inner) => ({ path: `${path}.${inner.path}`, file: inner.file }));
}

/** Whether a file is declared here, at any depth. */
export function holdsFiles({ type, items, fields = {} }: Field): boolean {
  if (type === 'list') return items !== undefined && holdsFiles(items);
  return type === 'file' || (type === 'object' && Object.values(fields).some(holdsFiles));
}
