import type { LoggedEvent } from '@signalbox/contracts/run-log';
import { isPreview } from '@signalbox/contracts/runs';
import type { FastifyBaseLogger } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Environment } from '../../platform/settings/parse-settings.ts';
import type { Programs, RunSubject } from '../programs/programs.ts';
import type { Runs } from '../runs/runs.ts';
import type { TracedServer } from './call-facts.ts';
import type { Exporter } from './exporter.ts';
import { RunTrace, type TracedRun } from './run-trace.ts';
import { readTraceSettings, type TraceSettings } from './settings.ts';

/** A run that is let go is read from its log again. */
const KEPT_RUNS = 1000;
const SERVERS_KEPT_MS = 5000;

interface TracingDeps {
  env: Environment;
  log: FastifyBaseLogger;
  programs: Programs;
  runs: Runs;
  modelServers(): Promise<TracedServer[]>;
}

/** Makes OpenTelemetry spans of what this process adds to runs' logs, so each span is sent by one worker. */
export class Tracing {
  readonly #deps: TracingDeps;
  readonly #settings: TraceSettings | undefined;
  readonly #traces = new LRUCache<string, RunTrace>({ max: KEPT_RUNS });
  readonly #servers = new LRUCache<'all', TracedServer[]>({
    max: 1,
    ttl: SERVERS_KEPT_MS,
    fetchMethod: () => this.#deps.modelServers(),
  });
  #exporter: Exporter | undefined;

  constructor(deps: TracingDeps) {
    this.#deps = deps;
    this.#settings = readTraceSettings(deps.env);
  }

  async start(): Promise<void> {
    if (this.#settings) this.#exporter = new (await import('./exporter.ts')).Exporter(this.#settings, this.#deps.log);
  }

  async stop(): Promise<void> {
    await this.#exporter?.stop();
  }

  /** These events, up to `lastSeq`, have just been stored. It never rejects, as a trace must not fail its run. */
  async stored(run: TracedRun & RunSubject, events: LoggedEvent[], lastSeq: number): Promise<void> {
    const exporter = this.#exporter;
    if (!exporter || isPreview(run.source) || events.length === 0) return;
    const at = Date.now();
    try {
      const trace = await this.#traceUpTo(run, lastSeq - events.length);
      const servers = await this.#servers.fetch('all');
      for (const event of events) for (const span of trace.add(event, at, servers)) exporter.send(span);
      if (!trace.hasEnded) this.#traces.set(run.id, trace);
    } catch (err) {
      this.#deps.log.warn({ err, runId: run.id }, 'A run could not be traced');
    }
  }

  /** Whoever stored the earlier events has sent the spans that those ended. */
  async #traceUpTo(run: TracedRun & RunSubject, seq: number): Promise<RunTrace> {
    const { programs, runs } = this.#deps;
    const kept = this.#traces.get(run.id);
    this.#traces.delete(run.id);
    const trace = kept ?? new RunTrace(run, (await programs.ofPastRun(run)).compiled);
    if (trace.lastSeq === seq) return trace;
    for (const entry of await runs.log(run.id, trace.lastSeq)) if (entry.seq <= seq) trace.add(entry.event, entry.at);
    return trace;
  }
}
