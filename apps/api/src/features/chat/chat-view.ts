import type { Chat } from '@signalbox/contracts/chat';
import type { LoggedEvent } from '@signalbox/contracts/run-log';
import type { Citation, UserMessage } from '@signalbox/engine';

/** `cited` holds private passages too. Only `withPublicSources` makes a line fit to show. */
export type ChatLine = Omit<Chat['messages'][number], 'sources'> & { cited?: Citation[] };

/** What is needed, beside its lines, to show a chat and to take up the next events of its log. */
export interface ChatState {
  lines: number;
  /** Sent, but the run has not got to them. One with no file is only its text. */
  held: (string | UserMessage)[];
  /** The calls under way whose text is meant for the user. */
  speaking: string[];
  waitsForMessage: boolean;
  /** Set while the chat is handed over, with the `person` who has it, if anyone does. */
  handover?: { execution: number; person?: string };
}

/** The real cause may name a model, a tool or a host, so it stays in the run's trace. */
const TURN_FAILED: ChatLine = { role: 'failure', text: 'That could not be answered. Please try again.' };
const BROKEN_OFF: ChatLine = { role: 'failure', text: 'This conversation cannot go on. Please start a new one.' };

export function emptyChat(): ChatState {
  return { lines: 0, held: [], speaking: [], waitsForMessage: false };
}

export function unansweredLine(message: string | UserMessage): ChatLine {
  if (typeof message === 'string') return { role: 'user', text: message };
  return { role: 'user', text: message.text, ...(message.file && { file: message.file.name }) };
}

/** Picks from events what a chat's user may see: it moves `state` on, and gives the new lines. */
export function observe(state: ChatState, events: LoggedEvent[]): ChatLine[] {
  const lines = events.flatMap((event) => observeOne(state, event) ?? []);
  state.lines += lines.length;
  return lines;
}

function observeOne(state: ChatState, event: LoggedEvent): ChatLine | undefined {
  switch (event.type) {
    case 'message-sent':
      state.held.push(event.file ? { text: event.text, file: event.file } : event.text);
      break;
    case 'said':
      if (event.role === 'user') state.held.shift();
      state.waitsForMessage = false;
      return {
        role: event.role,
        text: event.text,
        cited: event.cited,
        by: event.by,
        notice: event.notice,
        ...(event.file && { file: event.file.name }),
      };
    case 'turn-failed':
      return TURN_FAILED;
    case 'no-reply':
      return event.isOver ? BROKEN_OFF : TURN_FAILED;
    case 'run-aborted':
      return BROKEN_OFF;
    case 'cancel-requested':
      return state.waitsForMessage ? undefined : BROKEN_OFF;
    case 'call-made':
      if (event.call.kind === 'agent' && event.call.spoken) state.speaking.push(event.call.id);
      if (event.call.kind === 'handover')
        state.handover = { execution: event.call.execution, person: event.call.person };
      break;
    case 'step-finished':
      if (event.execution === state.handover?.execution) state.handover = undefined;
      break;
    case 'call-answered':
      state.speaking = state.speaking.filter((call) => call !== event.call);
      break;
    case 'run-waiting':
      state.waitsForMessage = event.for === 'message' || event.for === 'handover';
      break;
  }
  return undefined;
}
