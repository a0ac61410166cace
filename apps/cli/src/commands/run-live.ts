import { randomUUID } from 'node:crypto';
import { EventEmitter, on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CodeCall,
  type CompiledFlow,
  type EventOf,
  isParked,
  type OutsideEvent,
  Run,
  type RunEvent,
  RunMemory,
  type TimerCall,
} from '@signalbox/engine';
import { type Answered, answerCall, idempotencyKeyOf, type LiveCall } from '@signalbox/providers/answer';
import { providersFromEnvironment } from '@signalbox/providers/environment';
import type { RunFiles } from '@signalbox/providers/files/run-files';
import { runCode } from './run-code.ts';

/** A timeout past 2³¹ ms, or 24 days, would fire at once. */
const LONGEST_SLEEP_MS = 86_400_000;

/** Runs with the model and tools that the environment names, until the run is over or only a person can move it on. */
export async function* runLive(
  compiled: CompiledFlow,
  start: EventOf<'run-started'>,
  files: RunFiles,
): AsyncIterable<RunEvent> {
  const providers = providersFromEnvironment(process.env);
  const run = new Run(compiled);
  const memory = new RunMemory();
  const runId = randomUUID();
  const inbox = new EventEmitter();
  const arriving = on(inbox, 'event') as AsyncIterable<[OutsideEvent]>;
  const answerTo = async (call: LiveCall | CodeCall): Promise<Answered> =>
    call.kind === 'code'
      ? { answer: await runCode(call) }
      : answerCall(call, providers, { idempotencyKey: idempotencyKeyOf(runId, call), files });
  const over = new AbortController();
  const deliver = (call: string, answering: Promise<Answered>): Promise<boolean> =>
    answering.then(
      (answered) => inbox.emit('event', { type: 'call-answered', call, ...answered, at: Date.now() }),
      (error: unknown) => !over.signal.aborted && inbox.emit('error', error),
    );
  inbox.emit('event', start);
  for await (const [event] of arriving) {
    yield event;
    memory.observe(event);
    for (const caused of run.feed(event)) {
      memory.observe(caused);
      const call = caused.type === 'call-made' && !run.isOver ? caused.call : undefined;
      if (call?.kind === 'timer') void deliver(call.id, elapse(call, over.signal));
      else if (call?.kind === 'memory') void deliver(call.id, Promise.resolve({ answer: memory.answer(call) }));
      else if (call && !isParked(call)) void deliver(call.id, answerTo(call));
      yield caused;
    }
    if (run.status !== 'running' && !run.pendingCalls().some(({ kind }) => kind === 'timer')) return over.abort();
  }
}

async function elapse({ until }: TimerCall, signal: AbortSignal): Promise<Answered> {
  while (Date.now() < until) await sleep(Math.min(until - Date.now(), LONGEST_SLEEP_MS), undefined, { signal });
  return { answer: { elapsed: true } };
}
