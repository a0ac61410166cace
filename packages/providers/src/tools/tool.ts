import type { Json, JsonObject } from '@signalbox/conditions';
import { describeSchemaFault } from '@signalbox/graph';
import { z } from 'zod';
import type { RunFiles } from '../files/run-files.ts';
import type { Meter } from '../models/meter.ts';
import type { Delivery } from '../network/request.ts';
import { CallProblem } from '../problem.ts';

export interface ToolDescription {
  name: string;
  description: string;
  /** The JSON Schema of its arguments. */
  inputSchema: JsonObject;
}

export interface ToolContext {
  signal?: AbortSignal;
  /** The same each time that one call is repeated. */
  idempotencyKey?: string;
  delivery?: Delivery;
  /** The server's run that makes the call, and its step. */
  origin?: { runId: string; step: string };
  /** Absent outside a run. `filesOf` says so. */
  files?: RunFiles;
  /** For any request to a model. */
  meter?: Meter;
}

export interface Tool extends ToolDescription {
  title: string;
  /** The JSON Schema of its result, where that is known. */
  outputSchema?: JsonObject;
  /** Arguments that a step may set, and a model may not. */
  authorOnly?: string[];
  /** Whether a call whose outcome is unknown may be made again. */
  isSafeToRepeat(args: JsonObject): boolean;
  /** Throws a `CallProblem`. Neither that nor the result holds a secret. */
  call(args: JsonObject, context: ToolContext): Promise<Json>;
}

export function inputSchemaOf(schema: z.ZodType): JsonObject {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest as JsonObject;
}

/** For an argument that few need, which the form folds away. */
export function folded(title: string, description?: string): JsonObject {
  return { title, ...(description && { description }), 'x-folded': true };
}

/** A lone placeholder keeps its type, so a booking code or a phone number may arrive as a number. */
export const printable = z.union([z.string(), z.number()]).transform(String);

export function readArguments<Args>(schema: z.ZodType<Args>, args: JsonObject): Args {
  const parsed = schema.safeParse(args, { error: describeSchemaFault });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) =>
    path.length ? `${path.join('.')}: ${message}` : message,
  );
  throw new CallProblem(`The arguments don't fit the tool. ${faults.join('; ')}.`);
}
