import { type Json, KIND_WORDS, kindOf } from '@signalbox/conditions';
import { attachmentsOf, type FileValue, isFileValue } from '@signalbox/graph';
import type { CallError, ModelMessage } from '../calls.ts';
import { FormulaError } from '../limits.ts';
import type { Execution } from '../machine/execution.ts';
import { Filler } from '../templates/fill.ts';

/** The files that a step shows its model. One that is lacking is an error, as a model would make up what it says. */
export function attachedFiles(execution: Execution): FileValue[] | CallError {
  const files = new Map<unknown, FileValue>();
  for (const { text } of attachmentsOf(execution.step)) {
    const filler = new Filler(execution);
    let value: Json;
    try {
      value = filler.value(text.trim());
    } catch (thrown) {
      if (thrown instanceof FormulaError) return { error: thrown.message };
      throw thrown;
    }
    if (filler.missing.length > 0) {
      const advice = 'To ask it without that file, end the placeholder with "?".';
      return { error: `No value for ${filler.missingNames()}, so the model was not asked. ${advice}` };
    }
    for (const file of value === '' || value === null ? [] : [value].flat()) {
      if (!isFileValue(file))
        return { error: `${text} is among the files of "${execution.name}", but gives ${KIND_WORDS[kindOf(file)]}.` };
      const { id, name, type, size } = file;
      files.set(id ?? file, { ...(id !== undefined && { id }), name, type, size });
    }
  }
  return [...files.values()];
}

/** They go with the user's first message, so that later turns keep the same start. */
export function withFiles(messages: ModelMessage[], files: FileValue[]): ModelMessage[] {
  const at = messages.findIndex(({ role }) => role === 'user');
  const first = messages[at];
  if (files.length === 0 || first?.role !== 'user') return messages;
  return messages.with(at, { ...first, files: [...files, ...(first.files ?? [])] });
}
