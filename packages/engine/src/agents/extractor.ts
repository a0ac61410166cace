import type { JsonObject } from '@signalbox/conditions';
import { type Fields, misfit, type StepOf, withoutNullsInside } from '@signalbox/graph';
import type { Work } from '../machine/coroutines.ts';
import type { Execution } from '../machine/execution.ts';
import { judgeModelOf } from './models.ts';
import { latestEntries } from './transcript.ts';

/** Reads a prompt's variables from the conversation. Entering the prompt again forgets them, and what came before. */
export class Extractor {
  /** Whether the message that brought the conversation here is still to be read. */
  readonly readsAtEntry: boolean;
  private readonly execution: Execution;
  private readonly fields: Fields;
  private readonly readsFrom: number = 0;

  constructor(execution: Execution<StepOf<'prompt'>>) {
    const { id, isRepeat, run } = execution;
    const { heard, correcting, readers, transcript } = run.conversation;
    this.execution = execution;
    this.fields = execution.step.extract ?? {};
    this.readsAtEntry = heard > 0 && !readers.has(id) && (!isRepeat || correcting === id);
    if (!isRepeat) return;
    this.readsFrom = this.readsAtEntry ? transcript.findLastIndex(({ role }) => role === 'user') : transcript.length;
    for (const key of Object.keys(this.fields)) {
      if (execution.stm.get(key) !== undefined) execution.write(key, undefined);
    }
  }

  /** Gives whether any variable got a value. */
  *extract(): Work<boolean> {
    const { execution, fields } = this;
    if (Object.keys(fields).length === 0) return false;
    const { limits } = execution.frame.compiled;
    const { transcript, heard, readers } = execution.run.conversation;
    readers.add(execution.id);
    const answer = yield* execution.ask({
      kind: 'extract',
      ...judgeModelOf(execution),
      fields,
      transcript: latestEntries(transcript, limits.contextBudget, this.readsFrom),
      message: heard - 1,
    });
    if ('error' in answer) execution.note(`Nothing was extracted from this message: ${answer.error}`);
    const values = { ...('values' in answer && answer.values), ...this.attached() };
    const before = execution.stm;
    for (const [key, field] of Object.entries(fields)) {
      const said = Object.hasOwn(values, key) ? values[key] : undefined;
      if (said === undefined || said === null) continue;
      const value = withoutNullsInside(field, said);
      const fault = misfit(field, value);
      if (fault) execution.note(`"${key}" was not changed, as it ${fault}.`);
      else execution.write(key, value);
    }
    return execution.stm !== before;
  }

  /** An attached file goes to the first file variable that is empty, or else replaces the last one's. */
  private attached(): JsonObject {
    const { stm, run } = this.execution;
    const keys = Object.keys(this.fields).filter((key) => this.fields[key]?.type === 'file');
    const key = keys.find((each) => stm.get(each) === undefined) ?? keys.at(-1);
    const file = key && run.conversation.files.take();
    return file ? { [key]: file } : {};
  }
}
