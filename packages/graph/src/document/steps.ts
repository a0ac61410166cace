import { type Condition, conditionSchema } from '@signalbox/conditions';
import { z } from 'zod';
import { RUN_LIMITS } from '../limits.ts';
import { SEARCH_LIMITS } from '../steps/searches.ts';
import { fieldsSchema, formFieldsSchema, reviewFieldsSchema } from './fields.ts';
import { modelChoiceShape } from './models.ts';

export const idSchema = z.string().min(1, 'An id must not be empty');
export const positionSchema = z.looseObject({ x: z.number(), y: z.number() });
export type Position = { x: number; y: number };

export const jsonObjectSchema = z.record(z.string(), z.json());
/** With `stop`, a failed step leaves only by its Failure connections, and with none to take it fails the run. */
export const onFailureSchema = z.enum(['continue', 'stop']).optional();
const common = {
  id: idSchema,
  name: z.string().optional(),
  /** On the canvas, also for a step inside a For each. */
  position: positionSchema.optional(),
  /** The For each whose body it is in. */
  parent: z.string().optional(),
  onFailure: onFailureSchema,
};
const output = z.string().optional();
const agent = z.string().optional();
/** Templates that each give a file or a list of files, for the model to see. */
const files = z.union([z.string(), z.array(z.string())], 'Expected a template, or a list of them').optional();
/** A template for what the values are kept under. Without one, they are kept for the run's user. */
const memoryKey = z.string().optional();
/** `attempts` includes the first. The delay doubles after each. */
const retry = z
  .looseObject({
    attempts: z.int().min(1).max(RUN_LIMITS.attempts).optional(),
    delaySeconds: z.number().min(0).max(RUN_LIMITS.retryDelaySeconds).optional(),
  })
  .optional();

export type ReviewStage = { reviewers?: string[]; timeoutMinutes?: number; slackChannel?: string };
export type ReviewFork = { if: Condition; then?: ReviewPath; else?: ReviewPath };
export type ReviewPath = (ReviewStage | ReviewFork)[];

const reviewPathSchema: z.ZodType<ReviewPath> = z.lazy(() =>
  z.array(
    z.union([
      z.looseObject({ if: conditionSchema, then: reviewPathSchema.optional(), else: reviewPathSchema.optional() }),
      z.looseObject({
        // Without this, a fork with a broken condition would load as a stage that asks nobody.
        if: z.never().optional(),
        reviewers: z.array(z.string()).optional(),
        timeoutMinutes: z.number().positive().optional(),
        slackChannel: z.string().optional(),
      }),
    ]),
  ),
);

export const TRIGGER_KINDS = ['manual', 'schedule', 'webhook', 'request', 'failure', 'tool'] as const;
export type TriggerKind = (typeof TRIGGER_KINDS)[number];

export const WEBHOOK_METHODS = ['POST', 'GET', 'PUT', 'PATCH', 'DELETE'] as const;
export type WebhookMethod = (typeof WEBHOOK_METHODS)[number];

export const OUTCOMES = ['approve', 'deny', 'review'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A `tool`'s source is its name and parameters, and a `node`'s is all that another program's file said of it. */
export const SOURCE_LANGUAGES = ['python', 'jinja', 'tool', 'node'] as const;
export type SourceLanguage = (typeof SOURCE_LANGUAGES)[number];

// Nearly every field is optional, as a draft is saved while it is half made. What a run needs is the linter's to ask.
export const stepSchema = z.discriminatedUnion('type', [
  z.looseObject({
    ...common,
    type: z.literal('trigger'),
    kind: z.enum(TRIGGER_KINDS).optional(),
    cron: z.string().optional(),
    timezone: z.string().optional(),
    /** Whether a clock starts a run while its last one is still queued or at work. */
    overlap: z.boolean().optional(),
    /** Whether a GET with the secret in its address starts a run. Chat and mail programs open links by themselves. */
    allowGet: z.boolean().optional(),
    /** The flow that a failure trigger watches, if not its own. */
    flow: z.string().optional(),
    /** What a model is told of a tool trigger: what the flow does, and when to call it. */
    description: z.string().optional(),
  }),
  z.looseObject({
    ...common,
    type: z.literal('task'),
    agent,
    instructions: z.string().optional(),
    files,
    markers: z.array(z.string()).optional(),
    fields: fieldsSchema.optional(),
    output,
    context: z.enum(['upstream', 'none']).optional(),
    ...modelChoiceShape,
    retry,
  }),
  z.looseObject({
    ...common,
    type: z.literal('action'),
    tool: z.string().optional(),
    args: jsonObjectSchema.optional(),
    retry,
    fields: fieldsSchema.optional(),
    output,
  }),
  z.looseObject({
    ...common,
    type: z.literal('search'),
    /** The slugs of the bases. */
    knowledge: z.array(z.string()).optional(),
    query: z.string().optional(),
    limit: z.int().min(1).max(SEARCH_LIMITS.passages).optional(),
    output,
  }),
  z.looseObject({ ...common, type: z.literal('set'), values: jsonObjectSchema.optional() }),
  z.looseObject({
    ...common,
    type: z.literal('code'),
    language: z.literal('javascript').optional(),
    /** Templates by name. They are all that the code sees. */
    inputs: jsonObjectSchema.optional(),
    code: z.string().optional(),
    fields: fieldsSchema.optional(),
    timeoutSeconds: z.number().positive().optional(),
    output,
  }),
  z.looseObject({
    ...common,
    type: z.literal('placeholder'),
    /** Why what it stands for can't run, as a sentence. */
    reason: z.string().optional(),
    language: z.enum(SOURCE_LANGUAGES).optional(),
    /** What it stands for. It is only shown: nothing runs it or fills it in. */
    source: z.string().optional(),
    /** Templates by name, as a Code step has. */
    inputs: jsonObjectSchema.optional(),
    fields: fieldsSchema.optional(),
    retry,
    output,
  }),
  z.looseObject({ ...common, type: z.literal('recall'), key: memoryKey, fields: formFieldsSchema.optional(), output }),
  z.looseObject({ ...common, type: z.literal('remember'), key: memoryKey, values: jsonObjectSchema.optional() }),
  z.looseObject({ ...common, type: z.literal('join') }),
  z.looseObject({
    ...common,
    type: z.literal('flow'),
    flow: z.string().optional(),
    /** Templates by name, which the called flow gets in place of the caller's input. */
    input: jsonObjectSchema.optional(),
    when: conditionSchema.optional(),
    output,
  }),
  z.looseObject({
    ...common,
    type: z.literal('each'),
    /** A formula that gives the list. */
    over: z.string().optional(),
    /** The keys under which the body reads its item, and that item's place. */
    as: z.string().optional(),
    indexAs: z.string().optional(),
    concurrency: z.int().positive().optional(),
    /** A template for one item's result, or a list or object of templates. */
    collect: z.json().optional(),
    onItemFailure: z.enum(['fail', 'skip']).optional(),
    output,
    /** How it is drawn. With no size, it fits its body. */
    frame: z
      .looseObject({
        width: z.number().positive().optional(),
        height: z.number().positive().optional(),
        collapsed: z.boolean().optional(),
      })
      .optional(),
  }),
  z.looseObject({ ...common, type: z.literal('condition'), when: conditionSchema.optional() }),
  z.looseObject({ ...common, type: z.literal('route'), by: z.enum(['conditions', 'model']).optional() }),
  z.looseObject({
    ...common,
    type: z.literal('prompt'),
    agent,
    instructions: z.string().optional(),
    files,
    greeting: z.string().optional(),
    extract: fieldsSchema.optional(),
    /** Offered here, beside the agent's own. */
    tools: z.array(z.string()).optional(),
  }),
  z.looseObject({ ...common, type: z.literal('subagent'), agent, files, output }),
  z.looseObject({
    ...common,
    type: z.literal('handover'),
    /** What the user is told. */
    message: z.string().optional(),
    /** What the inbox calls the chat. */
    title: z.string().optional(),
    /** The e-mail addresses of those who may take it, beside the admins. */
    people: z.array(z.string()).optional(),
    timeoutMinutes: z.number().positive().optional(),
  }),
  z.looseObject({
    ...common,
    type: z.literal('wait'),
    /** One of the two, as a value or a template. */
    seconds: z.union([z.number(), z.string()], 'Expected a number of seconds, or a template').optional(),
    until: z.string().optional(),
  }),
  z.looseObject({
    ...common,
    type: z.literal('respond'),
    status: z.union([z.number(), z.string()], 'Expected a status such as 200, or a template').optional(),
    headers: jsonObjectSchema.optional(),
    body: z.json().optional(),
  }),
  z.looseObject({
    ...common,
    type: z.literal('review'),
    title: z.string().optional(),
    /** A template, or a list or object of templates. */
    details: z.json().optional(),
    fields: reviewFieldsSchema.optional(),
    path: reviewPathSchema.optional(),
    output,
  }),
  z.looseObject({
    ...common,
    type: z.literal('end'),
    outcome: z.enum(OUTCOMES).optional(),
    message: z.string().optional(),
  }),
]);

export type Step = Known<z.infer<typeof stepSchema>>;
export type StepType = Step['type'];
export type StepOf<Type extends StepType> = Extract<Step, { type: Type }>;

/** Unknown fields are kept at run time but hidden from the types, so that a misspelt field doesn't compile. */
export type Known<T> = { [Key in keyof T as string extends Key ? never : Key]: T[Key] };
