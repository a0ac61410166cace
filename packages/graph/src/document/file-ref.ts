import { isObject, type Json } from '@signalbox/conditions';
import type { Fields } from './fields.ts';

/** A file as a flow sees it. A script, a test or a witness may leave out the `id`, and then there are no bytes to read. */
export type FileValue = {
  id?: string;
  name: string;
  /** A media type in lower case and with no parameters, such as `application/pdf`. */
  type: string;
  /** In bytes. */
  size: number;
};

/** A stored file. The `id` opens it only for a run that holds it. */
export type FileRef = FileValue & { id: string };

export const FILE_FIELDS: Fields = {
  name: { type: 'text', required: true, description: 'The name of the file, such as invoice.pdf' },
  type: { type: 'text', required: true, description: 'Its media type, such as application/pdf' },
  size: { type: 'number', required: true, description: 'Its size in bytes' },
  id: { type: 'text', description: 'Its id, to download it by' },
};

/** Stands in where a file is needed and none is at hand. */
export const SAMPLE_FILE: FileValue = { name: 'example.pdf', type: 'application/pdf', size: 1000 };

const ID = 'file_[0-9a-f]{32}';
const WHOLE_ID = new RegExp(`^${ID}$`);

/** Whether it will do where a file is declared. */
export function isFileValue(value: unknown): value is FileValue {
  if (!isObject(value as Json)) return false;
  const { id = '', name, type, size } = value as Record<string, unknown>;
  return typeof id === 'string' && typeof name === 'string' && typeof type === 'string' && typeof size === 'number';
}

/** Tells a stored file from other data, where nothing is declared. */
export function isFileRef(value: unknown): value is FileRef {
  return isFileValue(value) && WHOLE_ID.test(value.id ?? '');
}

/** The stored files at any depth of a value, each once. */
export function fileRefsIn(value: Json | undefined): FileRef[] {
  const found = new Map<string, FileRef>();
  const visit = (part: Json | undefined): void => {
    if (typeof part !== 'object' || part === null) return;
    if (isFileRef(part)) found.set(part.id, part);
    else for (const inner of Object.values(part)) visit(inner);
  };
  visit(value);
  return [...found.values()];
}

/** Every file's id that a text mentions. */
export function fileIdsIn(text: string): string[] {
  return [...new Set(text.match(new RegExp(ID, 'g')))];
}

/** How a model is shown a file of this media type, if it can be. */
export function modelFormOf(type: string): 'image' | 'pdf' | 'text' | undefined {
  if (/^image\/(png|jpeg|webp|gif)$/.test(type)) return 'image';
  if (/^text\/|^application\/([\w.-]+\+)?(json|xml|yaml|x-ndjson)$/.test(type)) return 'text';
  return type === 'application/pdf' ? 'pdf' : undefined;
}

/** As in `48 kB`. */
export function sizeInWords(bytes: number): string {
  if (bytes < 1024) return `${bytes} ${bytes === 1 ? 'byte' : 'bytes'}`;
  return bytes < 2 ** 20 ? `${Math.round(bytes / 1024)} kB` : `${Number((bytes / 2 ** 20).toFixed(1))} MB`;
}
