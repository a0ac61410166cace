import { isObject, type Json } from '@signalbox/conditions';
import type { Execution } from '../machine/execution.ts';

/** A search's result as a model gets it. In a chat it isn't told what a private file is called, so it can't tell the user. */
export function withoutPrivateNames({ run }: Execution, found: Json): Json {
  if (!run.conversation.isChat || !isObject(found) || !Array.isArray(found.passages)) return found;
  const passages = found.passages.map((passage) =>
    isObject(passage) && passage.isPublic === false
      ? { mark: passage.mark ?? null, text: passage.text ?? null }
      : passage,
  );
  return { ...found, passages };
}
