import { ROOT_CONTEXT, SpanKind, SpanStatusCode, TraceFlags, type Tracer, trace } from '@opentelemetry/api';
import { parseKeyPairsIntoRecord } from '@opentelemetry/core';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { AlwaysOnSampler, BatchSpanProcessor, type SpanExporter, TracerProvider } from '@opentelemetry/sdk-trace';
import type { FastifyBaseLogger } from 'fastify';
import manifest from '../../../../../package.json' with { type: 'json' };
import type { TraceSettings } from './settings.ts';
import { type FinishedSpan, idsOf, WHOLE_RUN } from './span.ts';

/** Room for a For each of 10,000 items that end at once. Spans past it are dropped while the collector is down. */
const MAX_QUEUED_SPANS = 50_000;
/** Longer content is left out, as JSON that is cut off can't be read. */
const MAX_CONTENT_LENGTH = 100_000;
/** Spans that carry content go in smaller requests, which collectors limit. */
const SPANS_PER_REQUEST = { plain: 512, withContent: 32 };

/** Sends spans in batches. The provider is its own and not the global one, so no library's spans go along. */
export class Exporter {
  readonly #provider: TracerProvider;
  readonly #tracer: Tracer;
  readonly #withContent: boolean;
  #nextIds = { traceId: '', spanId: '' };

  constructor(settings: TraceSettings, log: FastifyBaseLogger) {
    this.#withContent = settings.withContent;
    this.#provider = new TracerProvider({
      resource: resourceFromAttributes({
        ...parseKeyPairsIntoRecord(settings.resource),
        'service.name': settings.service,
        'service.version': manifest.version,
      }),
      sampler: new AlwaysOnSampler(),
      idGenerator: { generateTraceId: () => this.#nextIds.traceId, generateSpanId: () => this.#nextIds.spanId },
      spanProcessors: [
        new BatchSpanProcessor({
          exporter: otlpExporter(settings, log),
          maxQueueSize: MAX_QUEUED_SPANS,
          maxExportBatchSize: SPANS_PER_REQUEST[settings.withContent ? 'withContent' : 'plain'],
        }),
      ],
    });
    this.#tracer = this.#provider.getTracer('signalbox', manifest.version);
  }

  send({ runId, part, parent, error, ...span }: FinishedSpan): void {
    const contextOf = (id: string, of: string) => ({ ...idsOf(id, of), traceFlags: TraceFlags.SAMPLED });
    this.#nextIds = idsOf(runId, part);
    const started = this.#tracer.startSpan(
      span.name,
      {
        kind: span.isClient ? SpanKind.CLIENT : SpanKind.INTERNAL,
        startTime: new Date(span.startedAt),
        attributes: { ...span.attributes, 'error.type': error?.type },
        links: span.linkedRuns.map((id) => ({ context: contextOf(id, WHOLE_RUN) })),
      },
      parent ? trace.setSpanContext(ROOT_CONTEXT, contextOf(runId, parent)) : ROOT_CONTEXT,
    );
    for (const [name, value] of Object.entries((this.#withContent && span.content) || {})) {
      const text: string | undefined = JSON.stringify(value);
      if (text && text.length <= MAX_CONTENT_LENGTH) started.setAttribute(name, text);
    }
    if (error)
      started.setStatus({ code: SpanStatusCode.ERROR, message: this.#withContent ? error.message : undefined });
    started.end(new Date(span.endedAt));
  }

  /** Sends what is left. A failure has been logged already. */
  stop(): Promise<void> {
    return this.#provider.shutdown().catch(() => {});
  }
}

function otlpExporter({ url, headers, isJson }: TraceSettings, log: FastifyBaseLogger): SpanExporter {
  const exporter = new (isJson ? JsonExporter : ProtobufExporter)({ url, headers: parseKeyPairsIntoRecord(headers) });
  return {
    export: (spans, done) =>
      exporter.export(spans, (result) => {
        if (result.error) log.warn({ err: result.error, spans: spans.length }, 'Traces could not be sent');
        done(result);
      }),
    shutdown: () => exporter.shutdown(),
  };
}
