import type { Answer, AnswerTo, CallKind } from '@signalbox/engine';
import {
  type GivenRequest,
  givenRequestSchema,
  HANDOVER_ACTS,
  type Script,
  scriptSchema,
  userIdSchema,
} from '@signalbox/graph';
import { z } from 'zod';
import { documentSchema, valueSchema, valuesSchema } from './runs.ts';

const givenValue = z.object({ value: valueSchema, failed: z.boolean().optional() });
const givenValues = z.array(givenValue.extend({ name: z.string() }));

const requestSchema = givenRequestSchema as z.ZodType<GivenRequest, GivenRequest>;

/** POST /api/flows/:flowId/previews → 201 RunSummary. 400 for bad input, 422 for a flow with errors. */
export const startPreviewSchema = z.object({
  mode: z.enum(['real', 'rehearsal']),
  flow: documentSchema
    .optional()
    .describe('The draft as on screen. For testers, and without it, the stored draft runs.'),
  input: valuesSchema.optional(),
  request: requestSchema.optional(),
  trigger: z.string().optional(),
  user: userIdSchema.optional().describe('Whom it is for. Previews have a memory of their own.'),
  chat: z.boolean().optional(),
  script: (scriptSchema as z.ZodType<Script, Script>)
    .optional()
    .describe(
      'Answers the calls of a rehearsal, and gives input, trigger and messages. What it lacks, the tester gives.',
    ),
  breakpoints: z.array(z.string()).optional().describe('The run pauses before each of these steps.'),
  stepping: z.boolean().optional().describe('The run pauses before every step.'),
  from: z
    .object({ runId: z.string(), execution: z.int().positive() })
    .optional()
    .describe('Run from here: what that run was told before this execution is kept, and so is its input.'),
  pinned: valuesSchema.optional().describe('For developers. By step, the result that it gives without running.'),
  alone: z
    .object({
      step: z.string(),
      given: z.object({
        stm: givenValues,
        previous: givenValue.optional(),
        request: requestSchema.optional(),
        earlier: givenValues,
      }),
    })
    .optional()
    .describe('For developers. Only this step runs, and it reads what it is `given`.'),
});
export type StartPreview = z.infer<typeof startPreviewSchema>;

const failure = z.object({ error: z.string(), status: z.int().optional(), body: valueSchema.optional() });
const why = z.string().optional();

/** What a tester may answer, by the kind of call. */
export const ANSWER_SCHEMAS: { [Kind in CallKind]: z.ZodType<AnswerTo<Kind>> } = {
  agent: z.union([
    failure,
    z.object({
      toolUses: z.array(z.object({ id: z.string(), tool: z.string(), args: valuesSchema })).min(1),
      text: z.string().optional(),
    }),
    z.object({ transfer: z.string(), text: z.string().optional(), why }),
    z.object({
      delegations: z.array(z.object({ to: z.string(), task: z.string() })).min(1),
      text: z.string().optional(),
    }),
    z.object({ text: z.string(), done: z.boolean().optional(), goBack: z.boolean().optional() }),
  ]),
  tool: z.union([failure, z.object({ result: valueSchema })]),
  code: z.union([failure, z.object({ result: valueSchema })]),
  placeholder: z.union([failure, z.object({ result: valueSchema })]),
  memory: z.union([failure, z.object({ result: valuesSchema })]),
  judge: z.union([failure, z.object({ answers: z.array(z.union([failure, z.object({ yes: z.boolean(), why })])) })]),
  choice: z.union([failure, z.object({ choice: z.string(), why })]),
  extract: z.union([failure, z.object({ values: valuesSchema })]),
  review: z.object({
    decision: z.enum(['approved', 'denied', 'timeout']),
    comment: z.string().optional(),
    values: valuesSchema.optional(),
  }),
  handover: z.object({ act: z.enum(HANDOVER_ACTS), text: z.string().optional() }),
  timer: z.object({ skipped: z.literal(true) }),
};

/** POST /api/runs/:runId/answers → 202, for a call that is held. 409 if it no longer is. */
export const answerCallSchema = z.object({
  call: z.string(),
  answer: valuesSchema as unknown as z.ZodType<Answer, Answer>,
});

/** POST /api/runs/:runId/permissions → 202, for a call held for permission. A refusal fails the call. */
export const permitCallSchema = z.object({ call: z.string(), allow: z.boolean() });

/** POST /api/runs/:runId/debug → 202, for a preview. `step` goes on to the start of the next step. */
export const debugSchema = z.object({
  breakpoints: z.array(z.string()).optional(),
  action: z.enum(['continue', 'step']).optional(),
});
export type Debug = z.infer<typeof debugSchema>;
