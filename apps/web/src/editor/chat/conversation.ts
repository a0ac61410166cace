import type { Source } from '@signalbox/contracts/sources';
import type { EventOf } from '@signalbox/engine';
import type { Exit, Flow } from '@signalbox/graph';
import type { Names } from '../../flow-ui/feed/names.ts';
import { transferText } from '../../flow-ui/feed/words.ts';
import type { Trace } from '../../flow-ui/runs/trace.ts';

export type Turn = { index: number } & (
  | { kind: 'user'; text: string; file?: string }
  | { kind: 'assistant' | 'failure'; text: string; step?: string; link?: string; sources?: Source[]; by?: string }
  /** The conversation moved to another step, or something went wrong that the user isn't told. */
  | { kind: 'transition' | 'warning' | 'note'; text: string; reason?: string; about: string }
);

const NO_ROUTE = 'no other route was taken';
const EXIT_REASONS: Partial<Record<Exit, string>> = {
  otherwise: NO_ROUTE,
  approved: 'the review approved',
  denied: 'the review denied',
  returned: 'the person handed it back',
  unanswered: 'nobody came',
};

/** What was said, with each move between steps and its reason. Messages that the run has yet to take up come last. */
export function conversationOf(trace: Trace, names: Names, flow: Flow): Turn[] {
  const turns: Turn[] = [];
  const unread: Turn[] = [];
  const reasons = new MoveReasons(flow);
  /** The conditions and routes that are a model's to decide, with why each is left if the model doesn't. */
  const judged = new Map<string, string>();
  for (const [index, { event }] of trace.events.entries()) {
    switch (event.type) {
      case 'message-sent':
        unread.push({ index, kind: 'user', text: event.text, file: event.file?.name });
        break;
      case 'said': {
        const { role, text, step, by } = event;
        const sources = event.cited?.map((citation) => ({ ...citation, passages: [citation.text] }));
        turns.push(
          role === 'user'
            ? (unread.shift() ?? { index, kind: role, text })
            : { index, kind: role, text, step, sources, by },
        );
        break;
      }
      case 'turn-failed':
        turns.push({ index, kind: 'failure', text: event.error, step: event.step, link: event.link });
        break;
      case 'no-reply':
        turns.push({ index, kind: 'failure', text: `The user gets no reply. ${event.reason}` });
        break;
      case 'noted':
        turns.push({ index, kind: 'note', text: names.of(event.step), reason: event.text, about: event.step });
        break;
      case 'call-made': {
        const { call } = event;
        if (call.kind === 'choice') judged.set(call.key, NO_ROUTE);
        if (call.kind === 'judge') for (const { key } of call.questions) judged.set(key, 'the model left it undecided');
        const answer = trace.calls.get(call.id)?.answer;
        if (answer && 'done' in answer && answer.done) reasons.set(call.step, 'its instructions were done');
        break;
      }
      case 'step-started':
        reasons.delete(event.step);
        break;
      case 'decided': {
        const { id, verdict, reason } = event;
        const hasFailed = verdict === 'undecided' && judged.has(id);
        reasons.set(id, (hasFailed && judged.get(id)) || reason);
        if (hasFailed) turns.push({ index, kind: 'warning', text: `${names.of(id)} is undecided`, reason, about: id });
        break;
      }
      case 'moved': {
        const text = moveWords(event, names);
        if (text)
          turns.push({
            index,
            kind: 'transition',
            text,
            reason: reasons.of(event),
            about: event.connection ?? event.to,
          });
        break;
      }
    }
  }
  return [...turns, ...unread];
}

function moveWords(move: EventOf<'moved'>, names: Names): string | undefined {
  const { by, to } = move;
  if (by === 'delegate') return undefined;
  if (by === 'transfer') return transferText(move, names);
  const words = { back: 'Back to', goBack: 'Back to', connection: 'On to', order: 'On to' };
  return `${words[by]} ${names.of(to)}`;
}

/** The latest reason by the id of a connection, or of a step that decides for its connections. */
class MoveReasons extends Map<string, string> {
  readonly #exits: Map<string, Exit | undefined>;

  constructor({ connections = [] }: Flow) {
    super();
    this.#exits = new Map(connections.map(({ id, exit }) => [id, exit]));
  }

  of({ by, from, connection = '', why }: EventOf<'moved'>): string | undefined {
    if (by === 'goBack') return 'the user corrected an earlier answer';
    if (by === 'transfer') return why ?? 'the agent chose to, and gave no reason';
    if (by === 'order') return 'it is the next step';
    const decided = this.get(by === 'back' ? `${connection}.back` : connection) ?? this.get(from);
    const exit = this.#exits.get(connection);
    return decided ?? (exit ? EXIT_REASONS[exit] : 'the connection has no condition');
  }
}
