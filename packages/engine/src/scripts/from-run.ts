import type { JsonObject } from '@signalbox/conditions';
import type { Reply, ReviewDecision, Script, ScriptedMessage, ScriptedToolUse } from '@signalbox/graph';
import type { AnswerTo, ScriptSlot } from '../calls.ts';
import type { RunEvent } from '../events.ts';
import { type Exchange, eventsOf, exchangesOf } from '../reports/exchanges.ts';

/** The script that plays a run again, with every reply that it got. */
export function scriptFromRun(events: RunEvent[]): Script {
  const [start] = eventsOf(events, 'run-started');
  const replies = new Lists<Reply>();
  const reviews = new Lists<ReviewDecision>();
  const heard = eventsOf(events, 'said').flatMap(({ role, text }) =>
    role === 'user' ? { text, extractions: [] as Extraction[] } : [],
  );
  for (const exchange of exchangesOf(events)) {
    if (exchange.kind === 'review') reviews.set(exchange.call, exchange.answer.decision);
    else if (exchange.kind === 'extract') heard[exchange.call.message]?.extractions.push(exchange);
    else addReplies(replies, exchange);
  }
  const messages = heard.map(({ text, extractions }) => withExtractions(text, extractions));
  return {
    ...(start?.trigger && { trigger: start.start }),
    ...(start && Object.keys(start.input).length > 0 && { input: start.input }),
    ...((start?.chat || messages.length > 0) && { messages }),
    ...(!start?.chat && messages.length > 0 && { chat: false }),
    ...(replies.size > 0 && { replies: Object.fromEntries(replies) }),
    ...(reviews.size > 0 && { reviews: Object.fromEntries(reviews) }),
  };
}

class Lists<Entry> implements Iterable<[string, Entry[]]> {
  private readonly lists = new Map<string, Entry[]>();

  get size(): number {
    return this.lists.size;
  }

  get({ key, turn }: ScriptSlot): Entry | undefined {
    return this.lists.get(key)?.[turn];
  }

  set({ key, turn }: ScriptSlot, entry: Entry): void {
    const list = this.lists.get(key) ?? [];
    list[turn] = entry;
    this.lists.set(key, list);
  }

  /** A run that was stopped can leave a gap in a list. */
  *[Symbol.iterator](): Iterator<[string, Entry[]]> {
    for (const [key, list] of this.lists) yield [key, list.filter((entry) => entry !== undefined)];
  }
}

function addReplies(
  replies: Lists<Reply>,
  { kind, call, answer }: Exclude<Exchange, { kind: 'review' | 'extract' }>,
): void {
  if (kind === 'judge') {
    for (const [place, question] of call.questions.entries()) {
      const own = 'error' in answer ? answer : (answer.answers[place] ?? { error: 'It gave no answer.' });
      replies.set(question, 'yes' in own ? own.yes : { error: own.error });
      if (call.firstOnly && 'yes' in own && own.yes) break;
    }
  } else if (kind === 'tool') {
    const outcome = 'error' in answer ? { error: answer.error } : { result: answer.result };
    const use = call.usedBy && ([replies.get(call)].flat()[call.usedBy.position] as ScriptedToolUse | undefined);
    if (use) Object.assign(use, outcome);
    else replies.set(call, outcome);
  } else if ('error' in answer) replies.set(call, { error: answer.error });
  else
    replies.set(
      call,
      'choice' in answer ? { choice: answer.choice } : agentReplyOf(answer, kind === 'agent' && call.spoken),
    );
}

function agentReplyOf(answer: Exclude<AnswerTo<'agent'>, { error: string }>, spoken: boolean): Reply {
  const remark = spoken && answer.text ? { text: answer.text } : {};
  if ('toolUses' in answer)
    return oneOrList(
      answer.toolUses.map(({ tool, args }) => ({ tool, args })),
      remark,
    );
  if ('delegations' in answer)
    return oneOrList(
      answer.delegations.map(({ to, task }) => ({ delegate: to, task })),
      remark,
    );
  if ('transfer' in answer) return { transfer: answer.transfer, ...remark };
  const { text, done, goBack } = answer;
  return done || goBack ? { text, ...(done && { done }), ...(goBack && { goBack }) } : text;
}

function oneOrList<Each>(each: Each[], remark: { text?: string }): Each | Each[] {
  const list = each.map((entry, place) => (place === 0 ? { ...entry, ...remark } : entry));
  return list.length === 1 && list[0] ? list[0] : list;
}

type Extraction = Extract<Exchange, { kind: 'extract' }>;

/** Prompts share what is extracted from a message, but for one that would then read what it didn't. */
function withExtractions(text: string, extractions: Extraction[]): ScriptedMessage {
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
    ...(error !== undefined && { error }),
    ...(Object.keys(extract).length > 0 && { extract }),
    ...(own.length > 0 && { at: Object.fromEntries(own) }),
  };
  return Object.keys(read).length > 0 ? { text, ...read } : text;
}
