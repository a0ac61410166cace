import type { Chat } from '@signalbox/contracts/chat';
import { hasEnded } from '@signalbox/contracts/runs';
import { notFound } from '../../platform/http/api-error.ts';
import { readCommands } from '../../runtime/log/commands.ts';
import { readChat, readLines, type StoredChat } from './chat-store.ts';
import { type ChatLine, unansweredLine } from './chat-view.ts';
import type { ChatDeps } from './deps.ts';
import { withPublicSources } from './sources.ts';
import { peopleIn } from './waiting-for.ts';

/** A chat as its user knows it, and the run behind it. A public chat's id is not its run's. */
export interface ChatHandle {
  id: string;
  runId: string;
}

/** Reads a chat, but for its first `after` messages. Each read fetches only the lines that are new. */
export class ChatReader {
  /** The calls under way whose text is meant for the user. */
  speaking: string[] = [];
  readonly #deps: ChatDeps;
  readonly #handle: ChatHandle;
  readonly #after: number;
  #lines: ChatLine[] = [];

  constructor(deps: ChatDeps, handle: ChatHandle, after = 0) {
    this.#deps = deps;
    this.#handle = handle;
    this.#after = after;
  }

  async read(): Promise<Chat> {
    const { db, database } = this.#deps;
    const { id, runId } = this.#handle;
    const chat = (await readChat(database.pool, runId)) ?? notFound('chat');
    const { state } = chat;
    const added = await readLines(database.pool, runId, this.#after + this.#lines.length, state.lines);
    this.#lines = this.#lines.concat(added);
    const commands = chat.commandsSent > chat.commandsDone ? await readCommands(db, runId, chat.commandsDone) : [];
    const posted = commands.flatMap((command) => (command.type === 'message-sent' ? [command] : []));
    const unanswered = [...state.held, ...posted].map(unansweredLine);
    const status = statusOf(chat, unanswered.length > 0);
    this.speaking = status === 'ended' ? [] : state.speaking;
    const lines = this.#lines.concat(unanswered.slice(Math.max(0, this.#after - state.lines)));
    const people = await peopleIn(this.#deps.runs, runId, chat);
    return { id, status, ...people, messages: await withPublicSources(db, lines) };
  }
}

function statusOf({ status, state }: StoredChat, hasUnanswered: boolean): Chat['status'] {
  if (hasEnded(status)) return 'ended';
  return status === 'waiting' && state.waitsForMessage && !hasUnanswered ? 'listening' : 'replying';
}
