import { z } from 'zod';
import { type Environment, parseSettings, switchSetting } from '../../platform/settings/parse-settings.ts';

const address = z.url({ protocol: /^https?$/, error: 'a URL such as http://localhost:4318' }).optional();

// The names are OpenTelemetry's own.
const schema = z.object({
  OTEL_EXPORTER_OTLP_ENDPOINT: address,
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: address,
  OTEL_EXPORTER_OTLP_PROTOCOL: z.enum(['http/protobuf', 'http/json'], 'http/protobuf or http/json').optional(),
  OTEL_EXPORTER_OTLP_HEADERS: z.string().optional(),
  OTEL_SERVICE_NAME: z.string().default('signalbox'),
  OTEL_RESOURCE_ATTRIBUTES: z.string().optional(),
  OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: switchSetting.default(false),
});

export interface TraceSettings {
  url: string;
  isJson: boolean;
  /** This and `resource` are written `name=value,name=value`. */
  headers?: string;
  resource?: string;
  service: string;
  withContent: boolean;
}

/** Nothing unless an endpoint is set. The other settings may then be meant for another program, and are not read. */
export function readTraceSettings(env: Environment): TraceSettings | undefined {
  if (!env.OTEL_EXPORTER_OTLP_ENDPOINT && !env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT) return undefined;
  const values = parseSettings(schema, env);
  return {
    url:
      values.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT ??
      `${values.OTEL_EXPORTER_OTLP_ENDPOINT?.replace(/\/$/, '')}/v1/traces`,
    isJson: values.OTEL_EXPORTER_OTLP_PROTOCOL === 'http/json',
    headers: values.OTEL_EXPORTER_OTLP_HEADERS,
    resource: values.OTEL_RESOURCE_ATTRIBUTES,
    service: values.OTEL_SERVICE_NAME,
    withContent: values.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT,
  };
}
