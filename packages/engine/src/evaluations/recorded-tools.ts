import { isObject, type Json, sameContent } from '@signalbox/conditions';
import type { Script } from '@signalbox/graph';
import type { AnswerTo, ToolCall } from '../calls.ts';
import { answerFromScript } from '../scripts/answer.ts';
import { toolUsesIn } from '../scripts/replies.ts';
import type { RecordedTool } from './data-set.ts';

/** The answers for tools that a row, or a whole evaluation, brings. One serves one run. */
export class RecordedTools {
  private readonly script: Script;
  private readonly recording: RecordedTool[];
  private readonly used = new Set<RecordedTool>();

  constructor({ script = {}, recording = [] }: { script?: Script; recording?: RecordedTool[] }) {
    this.script = script;
    this.recording = recording;
  }

  answer(call: ToolCall): AnswerTo<'tool'> | undefined {
    const recorded = this.recording.filter(({ tool }) => tool === call.tool);
    // An Action's reply in a script says nothing of arguments, so it must not answer what the recording refuses.
    if (recorded.length > 0) return this.pick(recorded, call);
    if (call.usedBy)
      return this.pick(
        toolUsesOf(this.script).filter(({ tool }) => tool === call.tool),
        call,
      );
    return answerFromScript(this.script, call)?.answer as AnswerTo<'tool'> | undefined;
  }

  /** The closest, and of those alike each in turn. The last answers all later calls too. */
  private pick(entries: RecordedTool[], { args }: ToolCall): AnswerTo<'tool'> | undefined {
    const alike = [
      entries.filter((entry) => entry.args && sameContent(entry.args, args)),
      entries.filter((entry) => entry.args && asksAlike(entry.args, args)),
      entries.filter((entry) => !entry.args),
    ].find((some) => some.length > 0);
    const entry = alike?.find((each) => !this.used.has(each)) ?? alike?.at(-1);
    if (!entry) return undefined;
    this.used.add(entry);
    return entry.error === undefined ? { result: entry.result ?? null } : { error: entry.error };
  }
}

/** What a script's agents are given by their tools. */
export function toolUsesOf({ replies = {} }: Script): RecordedTool[] {
  return Object.values(replies).flat().flatMap(toolUsesIn);
}

/** Prose and times are never the same twice, but what was said of one order or amount is no answer about another. */
function asksAlike(recorded: Json, asked: Json | undefined): boolean {
  if (isObject(recorded))
    return isObject(asked) && Object.entries(recorded).every(([key, value]) => asksAlike(value, asked[key]));
  if (Array.isArray(recorded))
    return (
      Array.isArray(asked) && asked.length === recorded.length && recorded.every((it, at) => asksAlike(it, asked[at]))
    );
  if (typeof recorded === 'string' && typeof asked === 'string' && /\S\s+\S|^\d{4}-\d\d-\d\dT/.test(recorded))
    return true;
  return typeof asked !== 'object' ? String(recorded) === String(asked) : recorded === asked;
}
