import { EventEmitter, on } from 'node:events';
import {
  type CodeCall,
  type CompiledFlow,
  type EventOf,
  isParked,
  type OutsideEvent,
  Run,
  type RunEvent,
} from '@signalbox/engine';
import { type Answered, answerCall, type LiveCall } from '@signalbox/providers/answer';
import { providersFromEnvironment } from '@signalbox/providers/environment';
import { runCode } from './run-code.ts';

/** Runs with the model and tools that the environment names, until the run is over or waits for a person. */
export async function* runLive(compiled: CompiledFlow, start: EventOf<'run-started'>): AsyncIterable<RunEvent> {
  const providers = providersFromEnvironment(process.env);
  const run = new Run(compiled);
  const inbox = new EventEmitter();
  const arriving = on(inbox, 'event') as AsyncIterable<[OutsideEvent]>;
  const answerTo = async (call: LiveCall | CodeCall): Promise<Answered> =>
    call.kind === 'code' ? { answer: await runCode(call) } : answerCall(call, providers);
  const make = (call: LiveCall | CodeCall): Promise<boolean> =>
    answerTo(call).then(
      (answered) => inbox.emit('event', { type: 'call-answered', call: call.id, ...answered, at: Date.now() }),
      (error: unknown) => inbox.emit('error', error),
    );
  inbox.emit('event', start);
  for await (const [event] of arriving) {
    yield event;
    for (const caused of run.feed(event)) {
      if (caused.type === 'call-made' && !isParked(caused.call) && !run.isOver) void make(caused.call);
      yield caused;
    }
    if (run.status !== 'running') return;
  }
}
