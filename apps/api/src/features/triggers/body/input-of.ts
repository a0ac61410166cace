import { isObject, type JsonObject } from '@signalbox/conditions';
import type { FieldFault, Fields, FileRef } from '@signalbox/graph';
import type { Content, Upload } from './content.ts';
import { formInput } from './form-input.ts';

export interface CallInput {
  input: JsonObject;
  stored: FileRef[];
  /** Of a form's fields that can't be made into their declared types. */
  faults: FieldFault[];
}

/** A JSON object or a form's fields are the input. Anything else is `input.body`. */
export async function inputOf(
  content: Content,
  inputs: Fields | undefined,
  store: (upload: Upload) => Promise<FileRef>,
): Promise<CallInput> {
  const stored: FileRef[] = [];
  const kept = async (value: string | Upload): Promise<string | FileRef> => {
    if (typeof value === 'string') return value;
    const file = await store(value);
    stored.push(file);
    return file;
  };
  // As a form's field would, text gets the type that is declared for it: some senders call their JSON plain text.
  if (content.is === 'whole') return { ...formInput([['body', await kept(content.value)]], inputs), stored };
  if (content.is === 'json') {
    const { json } = content;
    return { input: isObject(json) ? json : json === null ? {} : { body: json }, stored, faults: [] };
  }
  const entries: [string, string | FileRef][] = [];
  for (const [name, value] of content.entries) entries.push([name, await kept(value)]);
  return { ...formInput(entries, inputs), stored };
}
