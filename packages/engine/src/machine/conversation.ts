import type { Link } from '@signalbox/graph';
import type { TranscriptEntry, UserMessage } from '../calls.ts';
import type { EngineEvent, EventOf } from '../events.ts';
import { AttachedFiles } from './attached-files.ts';
import { advanceTo, type Clock } from './clock.ts';
import { until, type Work } from './coroutines.ts';
import { Silence } from './silence.ts';

export type Saying = Pick<EventOf<'said'>, 'cited' | 'by' | 'notice'>;

interface Listener {
  step: string;
  clock: Clock;
  resume: () => void;
}

/** What was said in a run, the messages not yet taken up, and the steps that wait for one. */
export class Conversation {
  readonly transcript: TranscriptEntry[] = [];
  isChat: boolean;
  /** How many of the user's messages the run has taken up. */
  heard = 0;
  latestMessage: string | undefined;
  /** The step that the user's latest message was sent back to, as a correction. */
  correcting: string | undefined;
  /** The steps that have read the latest message for their variables. */
  readonly readers = new Set<string>();
  /** For each sub-agent that has just been transferred to, the transfers that the latest message took to get there. */
  readonly transfers = new Map<string, Link[]>();
  /** The steps at which a person has the chat. They take up each message as it comes, and no other step gets it. */
  readonly attending = new Set<string>();
  readonly silence = new Silence();
  readonly files = new AttachedFiles();
  private readonly emit: (event: EngineEvent) => void;
  private readonly sent: (UserMessage & { at?: number })[] = [];
  private listeners: Listener[] = [];

  constructor(isChat: boolean, emit: (event: EngineEvent) => void) {
    this.isChat = isChat;
    this.emit = emit;
  }

  get listening(): boolean {
    return this.listeners.some((listener) => this.mayHear(listener));
  }

  say(step: string, text: string, { cited = [], by, notice }: Saying): void {
    if (text === '') return;
    const entry = { role: 'assistant', text, step, ...(by && { by }) } as const;
    this.transcript.push(entry);
    this.emit({ type: 'said', ...entry, ...(cited.length > 0 && { cited }), ...(notice && { notice }) });
  }

  receive(message: UserMessage & { at?: number }): void {
    this.sent.push(message);
  }

  *nextMessage(step: string, clock: Clock): Work<void> {
    yield* until<void>((resume) => this.listeners.push({ step, clock, resume }));
  }

  /** Hands the oldest held message to every step that waits. Gives false if there is no message or no such step. */
  deliver(): boolean {
    const { text, file, at } = this.sent[this.heard] ?? {};
    const [attended] = this.attending;
    const step = attended ?? this.listeners[0]?.step;
    if (step !== undefined) this.admit(this.silence.causeAtRest(), false);
    if (text === undefined || step === undefined) return false;
    this.heard++;
    this.latestMessage = text;
    this.correcting = undefined;
    this.readers.clear();
    this.transfers.clear();
    // A person answers in their own time.
    if (attended === undefined) this.silence.heard();
    this.files.heard(file);
    this.record({ role: 'user', text, ...(file && { file }), step });
    const hearing = this.listeners.filter((listener) => this.mayHear(listener));
    this.listeners = this.listeners.filter((listener) => !this.mayHear(listener));
    for (const { clock, resume } of hearing) {
      advanceTo(clock, at);
      resume();
    }
    return true;
  }

  /** A flow has closed: the steps whose ids start with `prefix` wait no longer. The run's own flow has no prefix. */
  dropListeners(prefix: string): void {
    this.listeners = this.listeners.filter((listener) => !listener.step.startsWith(prefix));
    for (const step of this.attending) if (step.startsWith(prefix)) this.attending.delete(step);
    if (prefix === '') this.admit(this.silence.causeAtEnd(), true);
  }

  private mayHear({ step }: Listener): boolean {
    return this.attending.size === 0 || this.attending.has(step);
  }

  private admit(reason: string | undefined, isOver: boolean): void {
    if (reason === undefined || !this.isChat) return;
    this.silence.answered();
    this.emit({ type: 'no-reply', reason, isOver });
  }

  private record(entry: TranscriptEntry): void {
    this.transcript.push(entry);
    this.emit({ type: 'said', ...entry });
  }
}
