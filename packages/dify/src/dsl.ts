import { isObject, type Json, type JsonObject } from '@signalbox/conditions';
import { describeSchemaFault, UnreadableError } from '@signalbox/graph';
import { z } from 'zod';

// Dify's exports differ by version and are often edited by hand, so whatever has a usual value may be left out.

/** An id or a text that YAML has read as something else is taken as it was written. */
export const text = z.union([z.string(), z.number(), z.boolean()]).transform(String);
export const optionalText = text.default('');
export const flag = z.boolean().default(false);
export const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);

/** A node's id, or `sys`, `env` or `conversation`; then a variable; then keys inside it. */
export const selector = z.preprocess((given) => (given === '' ? [] : given), listOf(text));
export type Selector = string[];

export const namedSelectors = listOf(z.object({ variable: optionalText, value_selector: selector }));

const nodeSchema = z.object({
  id: text,
  type: optionalText,
  parentId: text.optional(),
  position: z.object({ x: z.coerce.number(), y: z.coerce.number() }).optional().catch(undefined),
  data: z.looseObject({
    type: optionalText,
    title: optionalText,
    iteration_id: text.optional(),
    loop_id: text.optional(),
    error_strategy: optionalText,
  }),
});
export type DifyNode = z.infer<typeof nodeSchema>;

const edgeSchema = z.object({ source: text, target: text, sourceHandle: text.default('source') });
export type DifyEdge = z.infer<typeof edgeSchema>;

const variables = listOf(z.object({ name: text, value_type: optionalText, value: z.json().optional() }));

export const featuresSchema = z.looseObject({
  opening_statement: optionalText,
  suggested_questions: listOf(text),
  file_upload: z
    .object({ enabled: z.boolean().optional(), image: z.object({ enabled: flag }).optional() })
    .prefault({}),
});
export type Features = z.infer<typeof featuresSchema>;

export const headSchema = z.object({
  version: optionalText,
  app: z.object({ mode: text, name: optionalText, description: optionalText }),
});

const MOST_NODES = 2_000;
const MOST_EDGES = 6_000;
const tooMany = (limit: number, what: string): string =>
  `An app may have at most ${limit.toLocaleString('en')} ${what}`;

export const workflowSchema = z.object({
  workflow: z.object({
    environment_variables: variables,
    conversation_variables: variables,
    features: featuresSchema.prefault({}),
    graph: z.object({
      nodes: z.array(nodeSchema).max(MOST_NODES, tooMany(MOST_NODES, 'nodes')),
      edges: z.array(edgeSchema).max(MOST_EDGES, tooMany(MOST_EDGES, 'edges')).default([]),
    }),
  }),
});
export type Workflow = z.infer<typeof workflowSchema>['workflow'];

export function faultOf({ issues: [issue] }: z.ZodError): string {
  return `${z.core.toDotPath(issue?.path ?? [])}: ${issue?.message}`;
}

export function readPart<Schema extends z.ZodType>(schema: Schema, app: Json): z.infer<Schema> {
  const { data, error } = schema.safeParse(app, { error: describeSchemaFault });
  if (error) throw new UnreadableError(`This Dify app can't be read. ${faultOf(error)}.`);
  return data;
}

/** Dify writes `null` for what isn't set. The values of variables are the user's own, and stay whole. */
export function withoutNulls(data: Json): Json {
  if (Array.isArray(data)) return data.map(withoutNulls);
  if (!isObject(data)) return data;
  const entries = Object.entries(data).filter(([, value]) => value !== null);
  const holdsVariable = (key: string): boolean => key === 'value' && 'value_type' in data;
  return Object.fromEntries(
    entries.map(([key, value]) => [key, holdsVariable(key) ? value : withoutNulls(value)]),
  ) as JsonObject;
}

export function takesFiles({ file_upload: { enabled, image } }: Features): boolean {
  return enabled ?? image?.enabled ?? false;
}
