import { conditionSchema, type JsonObject } from '@signalbox/conditions';
import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { EXITS, FORMAT_VERSION, SIDES } from './basics.ts';
import { type Fields, fieldsSchema } from './fields.ts';
import { type Guarantee, guaranteeSchema } from './guarantees.ts';
import { modelChoiceShape } from './models.ts';
import { type FlowTest, testSchema } from './script.ts';
import {
  idSchema,
  jsonObjectSchema,
  type Known,
  onFailureSchema,
  positionSchema,
  type Step,
  stepSchema,
} from './steps.ts';

export const agentSchema = z.looseObject({
  id: idSchema,
  name: z.string().optional(),
  role: z.string().optional(),
  goal: z.string().optional(),
  instructions: z.string().optional(),
  ...modelChoiceShape,
  tools: z.array(z.string()).optional(),
  knowledge: z.array(z.string()).optional(),
});
export type Agent = Known<z.infer<typeof agentSchema>>;

const flag = z.boolean().optional();
const routingSchema = z.looseObject({ transfer: flag, transferBack: flag, delegate: flag, delegateBack: flag });
export type Routing = Known<z.infer<typeof routingSchema>>;

const backSchema = z.looseObject({
  when: conditionSchema.optional(),
  never: flag,
  label: z.string().optional(),
  /** Said to the user as the path is taken. */
  message: z.string().optional(),
  maxRepeats: z.int().nonnegative().optional(),
});

export const connectionSchema = z.looseObject({
  id: idSchema,
  from: z.string(),
  to: z.string(),
  when: conditionSchema.optional(),
  label: z.string().optional(),
  exit: z.enum(EXITS).optional(),
  maxRepeats: z.int().nonnegative().optional(),
  back: backSchema.optional(),
  routing: routingSchema.optional(),
  anchors: z.looseObject({ from: z.enum(SIDES).optional(), to: z.enum(SIDES).optional() }).optional(),
  fallback: flag,
});
export type Connection = Known<z.infer<typeof connectionSchema>>;

export const settingsSchema = z.looseObject({
  ...modelChoiceShape,
  judgeModel: z.string().optional(),
  /** For the steps that don't say. */
  onFailure: onFailureSchema,
  maxLoopSteps: z.int().nonnegative().optional(),
  /** Characters of upstream work, or of a conversation, that one model call is shown. */
  contextBudget: z.int().nonnegative().optional(),
  /** Tool calls that an agent may make before it must answer. */
  maxToolCalls: z.int().nonnegative().optional(),
  /** A chat's user may attach a file to a message. */
  attachments: z.boolean().optional(),
  /** Runs of this flow that a server works on at once. The rest queue. */
  maxRunsAtOnce: z.int().positive().optional(),
  /** Runs of this flow that may queue. Past it, a caller is refused. */
  maxQueuedRuns: z.int().positive().optional(),
});
export type Settings = Known<z.infer<typeof settingsSchema>>;

const dismissalSchema = z.looseObject({ rule: z.string(), at: z.string(), reason: z.string() });
export type Dismissal = Known<z.infer<typeof dismissalSchema>>;

const noteSchema = z.looseObject({ id: idSchema, text: z.string(), position: positionSchema.optional() });
export type Note = Known<z.infer<typeof noteSchema>>;

export interface Flow {
  formatVersion: typeof FORMAT_VERSION;
  name: string;
  description?: string;
  settings?: Settings;
  inputs?: Fields;
  /** Templates by name, filled in when the flow ends. They are its result. */
  outputs?: JsonObject;
  agents?: Agent[];
  steps: Step[];
  connections?: Connection[];
  guarantees?: Guarantee[];
  tests?: FlowTest[];
  dismissed?: Dismissal[];
  notes?: Note[];
}

const tooMany = (limit: number, what: string): string => `A flow holds at most ${limit.toLocaleString('en')} ${what}`;

export const flowSchema: z.ZodType<Flow, Flow> = z.looseObject({
  formatVersion: z.literal(FORMAT_VERSION),
  name: z.string(),
  description: z.string().optional(),
  settings: settingsSchema.optional(),
  inputs: fieldsSchema.optional(),
  outputs: jsonObjectSchema.optional(),
  agents: z.array(agentSchema).optional(),
  steps: z.array(stepSchema).max(LIMITS.steps, tooMany(LIMITS.steps, 'steps')),
  connections: z.array(connectionSchema).max(LIMITS.connections, tooMany(LIMITS.connections, 'connections')).optional(),
  guarantees: z.array(guaranteeSchema).max(LIMITS.guarantees, tooMany(LIMITS.guarantees, 'guarantees')).optional(),
  tests: z.array(testSchema).optional(),
  dismissed: z.array(dismissalSchema).optional(),
  notes: z.array(noteSchema).optional(),
}) as z.ZodType<Flow, Flow>;
