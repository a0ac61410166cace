import type { Chat } from '@signalbox/contracts/chat';
import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { hasEnded, type RunState } from '@signalbox/contracts/runs';
import { notFound } from '../../platform/http/api-error.ts';
import { readCommands } from '../../runtime/log/commands.ts';
import type { ChatDeps } from './deps.ts';

/** A chat as its user knows it, and the run behind it. A public chat's id is not its run's. */
export interface ChatHandle {
  id: string;
  runId: string;
}

/** The real cause may name a model, a tool or a host, so it stays in the run's trace. */
const TURN_FAILED = 'That could not be answered. Please try again.';
const BROKEN_OFF = 'This conversation cannot go on. Please start a new one.';

/** Picks from a run's log what its user may see. Each read takes up only what is new. */
export class ChatReader {
  /** The calls under way whose text is meant for the user. */
  readonly speaking = new Set<string>();
  readonly #deps: ChatDeps;
  readonly #handle: ChatHandle;
  readonly #lines: Chat['messages'] = [];
  /** Sent, but the run has not got to them. */
  readonly #held: string[] = [];
  #waitsForMessage = false;
  #seq = 0;

  constructor(deps: ChatDeps, handle: ChatHandle) {
    this.#deps = deps;
    this.#handle = handle;
  }

  async read(): Promise<Chat> {
    const { db, runs } = this.#deps;
    const { id, runId } = this.#handle;
    const select = { status: true, lastSeq: true, commandsSent: true, commandsDone: true } as const;
    const run = (await db.run.findUnique({ where: { id: runId }, select })) ?? notFound('chat');
    // No further than the row says, or a message could be found both in the log and among the commands.
    const entries = run.lastSeq > this.#seq ? await runs.log(runId, this.#seq) : [];
    for (const { seq, event } of entries) if (seq <= run.lastSeq) this.#observe(event);
    this.#seq = run.lastSeq;
    const commands = run.commandsSent > run.commandsDone ? await readCommands(db, runId, run.commandsDone) : [];
    const posted = commands.flatMap((command) => (command.type === 'message-sent' ? [command.text] : []));
    const unanswered = [...this.#held, ...posted].map((text) => ({ role: 'user', text }) as const);
    const status = this.#statusOf(run.status as RunState, unanswered.length > 0);
    if (status === 'ended') this.speaking.clear();
    return { id, status, messages: [...this.#lines, ...unanswered] };
  }

  #statusOf(status: RunState, hasUnanswered: boolean): Chat['status'] {
    if (hasEnded(status)) return 'ended';
    return status === 'waiting' && this.#waitsForMessage && !hasUnanswered ? 'listening' : 'replying';
  }

  #observe(event: LoggedEvent): void {
    switch (event.type) {
      case 'message-sent':
        this.#held.push(event.text);
        break;
      case 'said':
        if (event.role === 'user') this.#held.shift();
        this.#waitsForMessage = false;
        this.#lines.push({ role: event.role, text: event.text });
        break;
      case 'turn-failed':
        this.#fail(TURN_FAILED);
        break;
      case 'no-reply':
        this.#fail(event.isOver ? BROKEN_OFF : TURN_FAILED);
        break;
      case 'run-aborted':
        this.#fail(BROKEN_OFF);
        break;
      case 'cancel-requested':
        if (!this.#waitsForMessage) this.#fail(BROKEN_OFF);
        break;
      case 'call-made':
        if (event.call.kind === 'agent' && event.call.spoken) this.speaking.add(event.call.id);
        break;
      case 'call-answered':
        this.speaking.delete(event.call);
        break;
      case 'run-waiting':
        this.#waitsForMessage = event.for === 'message';
        break;
    }
  }

  #fail(text: string): void {
    this.#lines.push({ role: 'failure', text });
  }
}
