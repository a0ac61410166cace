import type { Call, UserMessage } from '../calls.ts';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import type { EventOf, OutsideEvent, RunEvent } from '../events.ts';
import { DEFAULT_START_TIME } from '../machine/clock.ts';
import { Run } from '../machine/run.ts';
import { atOnce, awaited, type Sliced } from '../slices.ts';
import type { ScriptedAnswer } from './replies.ts';

export interface Player {
  start: EventOf<'run-started'>;
  /** A call that gets no answer stays open. */
  answer(call: Call, events: RunEvent[]): ScriptedAnswer | Promise<ScriptedAnswer | undefined> | undefined;
  /** What the user says when the run waits for its message number `index`, from 0. */
  message(index: number, events: RunEvent[]): string | (UserMessage & { at?: number }) | undefined;
}

/** The event for a message as a script or a log has it, with nothing else that those hold. */
export function messageSent(message: string | UserMessage): EventOf<'message-sent'> {
  if (typeof message === 'string') return { type: 'message-sent', text: message };
  return { type: 'message-sent', text: message.text, ...(message.file && { file: message.file }) };
}

/** Plays a whole run at once. Delays and times only set the order of what happens: nothing is waited for. */
export function play(compiled: CompiledFlow, player: Player): RunEvent[] {
  return atOnce(playInSlices(compiled, player));
}

export function* playInSlices(compiled: CompiledFlow, player: Player): Sliced<RunEvent[]> {
  const run = new Run(compiled);
  const events: RunEvent[] = [];
  const agenda: { due: number; event: OutsideEvent }[] = [
    { due: player.start.at ?? DEFAULT_START_TIME, event: player.start },
  ];
  let said = 0;
  for (let now = 0; now < agenda.length && !run.isOver; now++) {
    const { due, event } = agenda[now] as (typeof agenda)[number];
    const plan = (next: EventOf<'call-answered' | 'message-sent'>, delayMs: number, at?: number): void => {
      const then = Math.max(due + delayMs, at ?? due);
      const after = agenda.findLastIndex((entry) => entry.due <= then);
      agenda.splice(after + 1, 0, { due: then, event: at === undefined ? next : { ...next, at } });
    };
    events.push(event);
    for (const caused of yield* run.feedInSlices(event)) {
      events.push(caused);
      if (caused.type === 'call-made') {
        const given = player.answer(caused.call, events);
        const scripted = given instanceof Promise ? yield* awaited(given) : given;
        if (scripted)
          plan({ type: 'call-answered', call: caused.call.id, answer: scripted.answer }, scripted.delayMs, scripted.at);
      } else if (caused.type === 'run-waiting' && caused.for === 'message') {
        const message = player.message(said++, events);
        if (message !== undefined) plan(messageSent(message), 0, typeof message === 'object' ? message.at : undefined);
      }
    }
  }
  return events;
}
