import { setImmediate } from 'node:timers/promises';
import type { DataSetSummary, EvaluationEstimate, StartEvaluation } from '@signalbox/contracts/evaluations';
import {
  type DataRow,
  type EvaluationPlan,
  estimateCost,
  isChecked,
  planFault,
  toolsUsedBy,
  type Variant,
  variableFault,
  type World,
} from '@signalbox/engine/evaluations';
import { type Flow, flowToolOf, KNOWLEDGE_TOOL, type Script, type Variables } from '@signalbox/graph';
import { ApiError } from '../../platform/http/api-error.ts';
import { inSlices } from '../../platform/process/in-slices.ts';
import { readVariables } from '../../runtime/programs/variables.ts';
import { refuseToRun } from '../../runtime/runs/new-run.ts';
import { readBudgets } from '../costs/ledger.ts';
import { currentPrices } from '../costs/price-of.ts';
import { refuseErrors } from '../flows/checks.ts';
import { oneStepOf } from '../runs/preview-document.ts';
import { readDataSetSummary, readRows } from './data-sets.ts';
import type { EvaluationDeps } from './deps.ts';
import { suggestedChecks } from './suggested-checks.ts';
import { type FrozenVariant, programOf, variantName } from './variants.ts';

/** It holds the variables as they were at the start, so that every row and variant gets the same. */
export type FrozenPlan = EvaluationPlan & { env: Variables };

export interface Prepared {
  flowId: string;
  dataSet: DataSetSummary;
  /** Those that a check applies to, and their ids. */
  rows: DataRow[];
  rowIds: string[];
  plan: FrozenPlan;
  /** Absent unless a variant runs it. */
  draft?: Flow;
  variants: { frozen: FrozenVariant; variant: Variant }[];
  /** What is wrong with the checks, so that it must not start. */
  fault?: string;
}

/** Finds all that is known to be wrong before anything is paid for. */
export async function prepare(deps: EvaluationDeps, flowId: string, asked: StartEvaluation): Promise<Prepared> {
  const { db, flows, programs } = deps;
  const { step, judgeModel, allowedTools, test } = asked;
  const dataSet = await readDataSetSummary(db, flowId, asked.dataSetId);
  const stored = await readRows(db, dataSet.id);
  const rows = stored.map(({ row }) => row);
  const flowTool = allowedTools?.find(flowToolOf);
  if (flowTool) throw cannotStart(`"${flowTool}" is a flow, which can only answer from a script or a recording.`);

  const { document } = await flows.draft(flowId);
  const draft = asked.variants.some(({ version }) => version === null) ? document : undefined;
  if (draft && step === undefined) refuseErrors(draft, 'run');
  const variants: Prepared['variants'] = [];
  for (const choice of asked.variants) {
    const { compiled, pins } = await programOf(programs, { flowId, draft }, choice).catch(refuseToRun);
    if (step !== undefined && !compiled.flow.steps.some(({ id }) => id === step))
      throw cannotStart(`${variantName(choice)} has no step "${step}".`);
    if (step !== undefined) oneStepOf(compiled.flow, step, 'run');
    variants.push({ frozen: { ...choice, pins }, variant: { flow: compiled, model: choice.model } });
  }

  const flow = variants.at(-1)?.variant.flow.flow ?? document;
  const checks = asked.checks ?? suggestedChecks(dataSet, rows, step === undefined ? undefined : { flow, step });
  const script = test === undefined ? undefined : scriptOf(document, test);
  const plan = { checks, step, judgeModel, allowedTools, script, env: await readVariables(db) };
  const faults = variants.map(
    ({ variant }) => planFault(plan, variant.flow.flow, rows) ?? variableFault(plan, variant.flow, plan.env),
  );
  const atFault = variants.find((_, place) => faults[place]);
  const where = atFault && new Set(faults).size > 1 ? `${variantName(atFault.frozen)}: ` : '';
  const checked = stored.filter(({ row }) => isChecked(row, checks));
  return {
    ...{ flowId, dataSet, plan, draft, variants },
    rows: checked.map(({ row }) => row),
    rowIds: checked.map(({ id }) => id),
    fault: atFault && where + faults.find(Boolean),
  };
}

export async function estimateOf(deps: EvaluationDeps, prepared: Prepared): Promise<EvaluationEstimate> {
  const { flowId, dataSet, rows, plan, fault } = prepared;
  const variants = prepared.variants.map(({ variant }) => variant);
  const left = (await readBudgets(deps.database.pool, [flowId])).map(({ daily, used }) => Math.max(0, daily - used));
  const tools = new Set(variants.flatMap(({ flow }) => toolsUsedBy(flow, plan.step)));
  tools.delete(KNOWLEDGE_TOOL);
  const { env } = plan;
  return {
    checks: plan.checks,
    ...(fault
      ? { fault }
      : { estimate: await estimateCost(variants, rows, plan, await currentPrices(deps), { finish, env }) }),
    unchecked: dataSet.rows - rows.length,
    budgetLeft: left.length > 0 ? Math.min(...left) : null,
    tools: [...tools].map((name) => ({ name, allowable: !flowToolOf(name), hasAnswers: hasAnswers(name, prepared) })),
  };
}

/** Made-up replies come at once, so without a pause a whole estimate would keep other requests waiting. */
const finish: World['finish'] = (work) => setImmediate().then(() => inSlices(work));

function hasAnswers(tool: string, { plan, rows }: Prepared): boolean {
  const sources = [plan, ...rows];
  return (
    Boolean(plan.allowedTools?.includes(tool)) ||
    sources.some(({ script, recording }) => script?.replies || recording?.some((each) => each.tool === tool))
  );
}

/** Only its answers. What a run starts with is each row's to say. */
function scriptOf({ tests = [] }: Flow, name: string): Script {
  const test = tests.find((each) => each.name === name);
  if (!test) throw cannotStart(`The draft has no test "${name}".`);
  return { replies: test.replies, reviews: test.reviews };
}

export function cannotStart(message: string): ApiError {
  return new ApiError(422, message, { code: 'cannot-run' });
}
