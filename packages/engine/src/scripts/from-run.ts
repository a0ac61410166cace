import type { Reply, ReviewDecision, Script, ScriptedMessage, ScriptedToolUse } from '@signalbox/graph';
import type { AnswerTo, ScriptSlot } from '../calls.ts';
import type { RunEvent } from '../events.ts';
import { type Exchange, eventsOf, exchangesOf } from '../reports/exchanges.ts';

/** The script that plays a run again, with every reply that it got. */
export function scriptFromRun(events: RunEvent[]): Script {
  const [start] = eventsOf(events, 'run-started');
  const replies = new Lists<Reply>();
  const reviews = new Lists<ReviewDecision>();
  const messages = eventsOf(events, 'said').flatMap(({ role, text }): ScriptedMessage[] =>
    role === 'user' ? [text] : [],
  );
  for (const exchange of exchangesOf(events)) {
    if (exchange.kind === 'review') reviews.set(exchange.call, exchange.answer.decision);
    else if (exchange.kind === 'extract') addExtraction(messages, exchange);
    else addReplies(replies, exchange);
  }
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
  else replies.set(call, 'choice' in answer ? { choice: answer.choice } : agentReplyOf(answer));
}

function agentReplyOf(answer: Exclude<AnswerTo<'agent'>, { error: string }>): Reply {
  if ('toolUses' in answer) return oneOrList(answer.toolUses.map(({ tool, args }) => ({ tool, args })));
  if ('delegations' in answer) return oneOrList(answer.delegations.map(({ to, task }) => ({ delegate: to, task })));
  if ('transfer' in answer) return { transfer: answer.transfer };
  const { text, done, goBack } = answer;
  return done || goBack ? { text, ...(done && { done }), ...(goBack && { goBack }) } : text;
}

function oneOrList<Each>(list: Each[]): Each | Each[] {
  return list.length === 1 && list[0] ? list[0] : list;
}

function addExtraction(messages: ScriptedMessage[], { call, answer }: Extract<Exchange, { kind: 'extract' }>): void {
  const before = messages[call.message] ?? '';
  const message = typeof before === 'string' ? { text: before } : before;
  if ('error' in answer) messages[call.message] = { text: message.text, error: answer.error };
  else {
    const said = Object.entries(answer.values).filter(([, value]) => value !== null);
    if (said.length > 0)
      messages[call.message] = { ...message, extract: { ...message.extract, ...Object.fromEntries(said) } };
  }
}
