import type { JsonObject } from '@signalbox/conditions';
import type { Reply, Script, ScriptedMessage, ScriptedReview } from '@signalbox/graph';
import type { AnswerTo, ExtractCall, ScriptSlot, UserMessage } from '../calls.ts';
import type { EventOf } from '../events.ts';

interface Extraction {
  call: ExtractCall;
  answer: AnswerTo<'extract'>;
}

/** A script while it is being written from a run's answers. */
export class ScriptBuilder {
  readonly replies = new Lists<Reply>();
  readonly reviews = new Lists<ScriptedReview>();
  readonly messages: (UserMessage & { extractions: Extraction[] })[];

  constructor(userMessages: UserMessage[]) {
    this.messages = userMessages.map(({ text, file }) => ({ text, file, extractions: [] }));
  }

  build(start: EventOf<'run-started'> | undefined): Script {
    const { replies, reviews } = this;
    const messages = this.messages.map(({ extractions, ...message }) => withExtractions(message, extractions));
    return {
      ...(start?.at !== undefined && { now: new Date(start.at).toISOString() }),
      ...(start?.trigger && { trigger: start.start }),
      ...(start && Object.keys(start.input).length > 0 && { input: start.input }),
      ...(start?.request && { request: start.request }),
      ...(start?.env && { env: start.env }),
      ...(start?.user !== undefined && { user: start.user }),
      ...((start?.chat || messages.length > 0) && { messages }),
      ...(!start?.chat && messages.length > 0 && { chat: false }),
      ...(replies.size > 0 && { replies: Object.fromEntries(replies) }),
      ...(reviews.size > 0 && { reviews: Object.fromEntries(reviews) }),
    };
  }
}

class Lists<Entry> implements Iterable<[string, Entry[]]> {
  private readonly lists = new Map<string, Entry[]>();

  get size(): number {
    return this.lists.size;
  }

  get({ key, turn: index }: ScriptSlot): Entry | undefined {
    return this.lists.get(key)?.[index];
  }

  set({ key, turn: index }: ScriptSlot, entry: Entry): void {
    const list = this.lists.get(key) ?? [];
    list[index] = entry;
    this.lists.set(key, list);
  }

  /** A run that was stopped can leave a gap in a list. */
  *[Symbol.iterator](): Iterator<[string, Entry[]]> {
    for (const [key, list] of this.lists) yield [key, list.filter((entry) => entry !== undefined)];
  }
}

/** Prompts share what is extracted from a message, but for one that would then read what it didn't. */
function withExtractions({ text, file }: UserMessage, extractions: Extraction[]): ScriptedMessage {
  const [first] = extractions;
  const error = first && 'error' in first.answer ? first.answer.error : undefined;
  const extract: JsonObject = {};
  const claimed = new Set<string>();
  const own: [string, { extract?: JsonObject; error?: string }][] = [];
  for (const { call, answer } of extractions) {
    if ('error' in answer) {
      if (answer.error !== error) own.push([call.step, { error: answer.error }]);
      continue;
    }
    const keys = Object.keys(call.fields);
    const said = Object.fromEntries(
      Object.entries(answer.values).filter(([key, value]) => value !== null && keys.includes(key)),
    );
    const differs = (key: string): boolean => JSON.stringify(said[key]) !== JSON.stringify(extract[key]);
    if (error !== undefined || keys.some((key) => claimed.has(key) && differs(key))) {
      own.push([call.step, { extract: said }]);
      continue;
    }
    Object.assign(extract, said);
    for (const key of keys) claimed.add(key);
  }
  const read = {
    ...(file && { file }),
    ...(error !== undefined && { error }),
    ...(Object.keys(extract).length > 0 && { extract }),
    ...(own.length > 0 && { at: Object.fromEntries(own) }),
  };
  return Object.keys(read).length > 0 ? { text, ...read } : text;
}
