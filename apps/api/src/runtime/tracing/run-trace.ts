import type { LoggedEvent } from '@signalbox/contracts/run-log';
import type { Call, CompiledFlow, EventOf } from '@signalbox/engine';
import type { StoredRun } from '../log/load-run.ts';
import { locate } from '../programs/names.ts';
import { callFacts, hasSpan, type TracedServer } from './call-facts.ts';
import { type FinishedSpan, type SpanFacts, WHOLE_RUN } from './span.ts';

export type TracedRun = Pick<StoredRun, 'id' | 'flowId' | 'version' | 'source'>;

interface OpenCall {
  call: Call;
  startedAt: number;
  linkedRuns: string[];
}

interface OpenStep {
  step: string;
  caller?: number;
  startedAt: number;
}

/** Reads a run's log in order, and gives each span when the event that ends it comes. */
export class RunTrace {
  /** The last event that it has been given. */
  lastSeq = 0;
  hasEnded = false;
  readonly #run: TracedRun;
  readonly #compiled: CompiledFlow;
  readonly #steps = new Map<number, OpenStep>();
  readonly #calls = new Map<string, OpenCall>();
  #servers: TracedServer[] = [];
  #startedAt = 0;
  #isChat = false;

  constructor(run: TracedRun, compiled: CompiledFlow) {
    const { id, flowId, version, source } = run;
    this.#run = { id, flowId, version, source };
    this.#compiled = compiled;
  }

  add(event: LoggedEvent, at: number, servers: TracedServer[] = []): FinishedSpan[] {
    this.#servers = servers;
    this.lastSeq++;
    switch (event.type) {
      case 'run-started':
        this.#startedAt = at;
        this.#isChat = event.chat;
        break;
      case 'step-started': {
        const { step, execution, caller } = event;
        this.#steps.set(execution, { step, caller, startedAt: at });
        break;
      }
      case 'call-made':
        if (hasSpan(event.call)) this.#calls.set(event.call.id, { call: event.call, startedAt: at, linkedRuns: [] });
        break;
      case 'policy-asked':
        this.#calls.get(event.call)?.linkedRuns.push(event.request);
        break;
      case 'tool-sent':
        if (event.run) this.#calls.get(event.call)?.linkedRuns.push(event.run);
        break;
      case 'answer-kept':
        // Nothing was called, and its tokens are in the earlier run's trace.
        this.#calls.delete(event.call);
        break;
      case 'call-answered':
        return this.#endCall(event.call, at, event);
      case 'call-withdrawn':
        return this.#endCall(event.call, at);
      case 'step-finished':
        return this.#endStep(event.execution, at, event);
      case 'run-finished':
        return this.#endRun(at, event.status, event.outcome ?? undefined);
      case 'run-aborted':
        return this.#endRun(at, 'aborted');
    }
    return [];
  }

  #endCall(id: string, endedAt: number, answered?: EventOf<'call-answered'>): FinishedSpan[] {
    const open = this.#calls.get(id);
    if (!open) return [];
    this.#calls.delete(id);
    const { call, ...rest } = open;
    return [
      this.#span(callFacts(call, answered, this.#servers), {
        ...rest,
        endedAt,
        part: `call ${id}`,
        parent: partOf(call.execution),
      }),
    ];
  }

  #endStep(execution: number, endedAt: number, finished?: EventOf<'step-finished'>): FinishedSpan[] {
    const open = this.#steps.get(execution);
    if (!open) return [];
    this.#steps.delete(execution);
    const { step, caller, startedAt } = open;
    const status = finished?.status ?? 'unfinished';
    const facts: SpanFacts = {
      name: locate(this.#compiled, step).name,
      attributes: { 'signalbox.step.id': step, 'signalbox.step.status': status },
      content: { 'signalbox.step.result': finished?.result },
      error: status === 'failed' ? { type: status } : undefined,
    };
    return [this.#span(facts, { part: partOf(execution), parent: partOf(caller), startedAt, endedAt, linkedRuns: [] })];
  }

  #endRun(endedAt: number, status: string, outcome?: string): FinishedSpan[] {
    this.hasEnded = true;
    const { flowId, version, source } = this.#run;
    const { name } = this.#compiled.flow;
    const facts: SpanFacts = {
      name: `invoke_workflow ${name}`,
      attributes: {
        'gen_ai.operation.name': 'invoke_workflow',
        'gen_ai.agent.name': name,
        'signalbox.flow.id': flowId,
        'signalbox.flow.version': version ?? undefined,
        'signalbox.run.source': source,
        'signalbox.run.status': status,
        'signalbox.run.outcome': outcome,
      },
      error: status === 'completed' || status === 'cancelled' ? undefined : { type: status },
    };
    return [
      ...[...this.#calls.keys()].flatMap((id) => this.#endCall(id, endedAt)),
      ...[...this.#steps.keys()].flatMap((execution) => this.#endStep(execution, endedAt)),
      this.#span(facts, { part: WHOLE_RUN, startedAt: this.#startedAt, endedAt, linkedRuns: [] }),
    ];
  }

  #span(facts: SpanFacts, place: Omit<FinishedSpan, keyof SpanFacts | 'runId'>): FinishedSpan {
    const runId = this.#run.id;
    const ofRun = { 'signalbox.run.id': runId, 'gen_ai.conversation.id': this.#isChat ? runId : undefined };
    return { ...facts, ...place, runId, attributes: { ...facts.attributes, ...ofRun } };
  }
}

function partOf(execution: number | undefined): string {
  return execution === undefined ? WHOLE_RUN : `step ${execution}`;
}
