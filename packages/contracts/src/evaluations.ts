import {
  type Check,
  type ColumnUse,
  type Comparison,
  type DataRow,
  type Estimate,
  EVALUATION_LIMITS,
  type RowResult,
  type VariantSummary,
} from '@signalbox/engine/evaluations';
import { z } from 'zod';
import { modelNameSchema } from './models.ts';
import { runFilterSchema } from './runs.ts';

export const ROWS_PER_PAGE = 50;

const name = z.string().trim().min(1).max(200);
const stepId = z.string().min(1).max(200);
const stepIds = z.array(stepId).max(100).optional();
const offset = z.coerce.number().int().min(0).max(EVALUATION_LIMITS.rows).default(0);

const checkSchema: z.ZodType<Check, Check> = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('expected'), name: z.string(), match: z.enum(['equals', 'contains']).optional() }),
  z.strictObject({ kind: z.literal('condition'), when: z.strictObject({ expression: z.string().max(10_000) }) }),
  z.strictObject({ kind: z.literal('path'), visited: stepIds, skipped: stepIds }),
  z.strictObject({ kind: z.literal('judge'), question: z.string().max(4000) }),
]);

/** The body is the file, and `name` its name. With `step`, its columns are read as what that one step is given. */
export const uploadDataSetSchema = z.object({ name, step: stepId.optional(), sheet: name.optional() });

/** The latest runs that match. With a `rating`, each reply that is rated so makes a row. */
export const dataSetFromRunsSchema = z.strictObject({
  name,
  filter: z.strictObject(runFilterSchema.omit({ cursor: true, limit: true }).shape).default({}),
  limit: z.int().min(1).max(EVALUATION_LIMITS.rows),
});
export type DataSetFromRuns = z.infer<typeof dataSetFromRunsSchema>;

export const dataSetSchema = z.object({
  id: z.string(),
  name: z.string(),
  source: z.enum(['file', 'runs', 'ratings']),
  rows: z.int(),
  columns: z.array(z.custom<ColumnUse>()),
  /** The step that its file was read for. */
  step: z.string().optional(),
  /** The names of the values that its rows expect. */
  expected: z.array(z.string()),
  createdAt: z.iso.datetime(),
  createdBy: z.string(),
});
export type DataSetSummary = z.infer<typeof dataSetSchema>;
export const dataSetsSchema = z.object({ dataSets: z.array(dataSetSchema) });

/** `leftOut` says which of the runs that matched, or of a file's lines, made no row, and why. */
export const madeDataSetSchema = dataSetSchema.extend({ leftOut: z.string().optional() });

/** `number` counts from 1. */
const numberedRowSchema = z.object({ number: z.int(), row: z.custom<DataRow>(), runId: z.string().nullable() });
export type NumberedRow = z.infer<typeof numberedRowSchema>;

export const dataRowsQuerySchema = z.object({ offset });
export const dataRowsSchema = z.object({ rows: z.array(numberedRowSchema), total: z.int() });

const variantSchema = z.strictObject({
  /** Null for the draft. */
  version: z.int32().positive().nullable(),
  /** Asked in place of every model that the flow names. */
  model: modelNameSchema.min(1).optional(),
});
export type VariantChoice = z.infer<typeof variantSchema>;

/** A second variant is compared with the first. */
export const startEvaluationSchema = z.strictObject({
  dataSetId: z.uuid(),
  variants: z.array(variantSchema).min(1).max(2),
  step: stepId.optional(),
  /** Without them, those that the data set's expected values suggest. */
  checks: z.array(checkSchema).max(EVALUATION_LIMITS.checks).optional(),
  judgeModel: modelNameSchema.min(1).optional(),
  /** The name of a test of the draft, whose script answers what a row has no answer for. */
  test: z.string().optional(),
  allowedTools: z.array(name).max(100).optional(),
});
export type StartEvaluation = z.infer<typeof startEvaluationSchema>;

export const estimateSchema = z.object({
  /** Those that were asked for, or else the suggested ones. */
  checks: z.array(z.custom<Check>()),
  /** Why it can't start as it is. Then there is no estimate. */
  fault: z.string().optional(),
  estimate: z.custom<Estimate>().optional(),
  /** How many rows no check applies to. They are not run. */
  unchecked: z.int(),
  /** US dollars that the tightest daily budget has left. Null with no budget. */
  budgetLeft: z.number().nullable(),
  /** Those that the variants use. A flow is not `allowable`. Without `hasAnswers`, no row that calls it can be run. */
  tools: z.array(z.object({ name: z.string(), allowable: z.boolean(), hasAnswers: z.boolean() })),
});
export type EvaluationEstimate = z.infer<typeof estimateSchema>;

export const evaluationSchema = z.object({
  id: z.string(),
  dataSet: z.object({ id: z.string(), name: z.string() }),
  /** `stopped`: by the server, for its `problem`. That one and a cancelled one can go on. */
  status: z.enum(['running', 'finished', 'cancelled', 'stopped']),
  problem: z.string().nullable(),
  step: z.string().optional(),
  checks: z.array(z.custom<Check>()),
  allowedTools: z.array(z.string()),
  rows: z.int(),
  variants: z.array(variantSchema.extend({ name: z.string(), done: z.int(), right: z.int() })),
  createdAt: z.iso.datetime(),
  createdBy: z.string(),
});
export type Evaluation = z.infer<typeof evaluationSchema>;

export const evaluationsQuerySchema = z.object({ cursor: z.uuid().optional() });
export const evaluationsSchema = z.object({ evaluations: z.array(evaluationSchema), next: z.string().nullable() });

/** Of the rows that are done so far. */
export const evaluationReportSchema = evaluationSchema.extend({
  summaries: z.array(z.custom<VariantSummary>()),
  comparison: z.custom<Comparison>().optional(),
});
export type EvaluationReport = z.infer<typeof evaluationReportSchema>;

/** With `again`, the rows that could not be run or judged are tried once more. */
export const resumeEvaluationSchema = z.strictObject({ again: z.boolean().optional() });

/** `not-right`: in any variant. */
export const resultsQuerySchema = z.object({
  show: z.enum(['all', 'better', 'worse', 'not-right']).default('all'),
  offset,
});
export type ResultsQuery = z.infer<typeof resultsQuerySchema>;

const resultRowSchema = numberedRowSchema.extend({
  /** By variant. Null where it is still to run. */
  results: z.array(z.custom<RowResult>().nullable()),
  change: z.enum(['better', 'worse']).optional(),
});
export type ResultRow = z.infer<typeof resultRowSchema>;
export const resultRowsSchema = z.object({ rows: z.array(resultRowSchema), total: z.int() });
