import { basename, resolve } from 'node:path';
import { counted } from '@signalbox/conditions';
import {
  type Check,
  compare,
  type DataRow,
  type DataSet,
  DataSetError,
  EVALUATION_LIMITS,
  type EvaluationPlan,
  estimateCost,
  findTarget,
  isChecked,
  planFault,
  RESULT,
  type RowResult,
  runRow,
  summarise,
  toolsUsedBy,
  toolUsesOf,
  uncheckedInWords,
  usualChecks,
  type Variant,
  variableFault,
  type World,
} from '@signalbox/engine/evaluations';
import { type Flow, readScript } from '@signalbox/graph';
import { readDataSet } from '@signalbox/providers/evaluations/read-data-set';
import { resultsCsv } from '@signalbox/providers/evaluations/results-csv';
import pLimit from 'p-limit';
import { checkWritable, readBytes, readFile, writeFile } from '../files/read-file.ts';
import { loadRunnable } from '../files/runnable.ts';
import { columnsLine, type EvalReport, estimateLine, reportLines } from '../output/evaluation.ts';
import { oneLine, printJson } from '../output/print.ts';
import { EXIT_CHECK_FAILED, UsageError } from '../usage-error.ts';
import type { EvalOptions } from './eval-options.ts';
import { findOwnTool, pricesFrom, worldsFrom } from './eval-world.ts';
import { runCode } from './run-code.ts';

type NamedVariant = Variant & { name: string };

export async function evalCommand(flowFile: string, dataFile: string, options: EvalOptions): Promise<void> {
  const subject = variantOf(flowFile, options.model);
  const baseline = baselineOf(flowFile, options);
  const variants = baseline ? [{ ...baseline, name: `${baseline.name} (baseline)` }, subject] : [subject];
  const { rows, columns, leftOut } = await readRows(dataFile, subject.flow.flow, options);
  const plan = planOf(rows, subject.flow.flow, options);
  const env =
    options.env ?? Object.fromEntries([plan, ...rows].flatMap(({ script }) => Object.entries(script?.env ?? {})));
  const fault =
    planFault(plan, subject.flow.flow, rows) ??
    variants.map(({ flow }) => variableFault(plan, flow, env)).find(Boolean) ??
    (await toolFault(plan, variants));
  if (fault) throw new UsageError(fault);
  if (options.csv !== undefined && !options.estimate) {
    if (resolve(options.csv) === resolve(dataFile)) throw new UsageError('--csv would write over the data set.');
    checkWritable(options.csv);
  }

  const priceOf = pricesFrom(options.price ?? []);
  const checked = rows.filter((row) => isChecked(row, plan.checks));
  const estimate = await estimateCost(variants, checked, plan, priceOf, { runCode, env: options.env });
  console.error(columnsLine(rows.length, columns));
  if (leftOut) console.error(leftOut);
  if (checked.length < rows.length) console.error(uncheckedInWords(rows.length - checked.length));
  if (options.estimate) return options.json ? printJson({ columns, estimate }) : console.log(estimateLine(estimate));
  console.error(estimateLine(estimate));

  const recorded = [...rows, plan].flatMap(({ script = {}, recording = [] }) => [...recording, ...toolUsesOf(script)]);
  const all = await runAll(variants, rows, plan, worldsFrom(priceOf, recorded, options.env), options.concurrency);
  const scored = variants.map(({ name }, at) => {
    const results = all[at] ?? [];
    return { name, summary: summarise(results, plan.checks), results };
  });
  const [first, second] = all;
  const comparison = first && second && compare(first, second);
  const report = { columns, estimate, checks: plan.checks, rows, variants: scored, comparison };
  const misses = missesOf(report, options);
  if (options.json) printJson({ passed: misses.length === 0, score: scored.at(-1)?.summary.score.share, ...report });
  else console.log(reportLines(report).join('\n'));
  if (options.csv !== undefined) writeFile(options.csv, resultsCsv(rows, plan.checks, scored));
  for (const miss of misses) console.error(oneLine(miss));
  if (misses.length > 0) process.exitCode = EXIT_CHECK_FAILED;
}

function variantOf(file: string, model: string | undefined): NamedVariant {
  return { name: model ? `${file} with ${model}` : file, flow: loadRunnable(file), model };
}

/** Two flow files are compared on one model, unless the baseline is given its own. */
function baselineOf(
  file: string,
  { baseline, baselineModel, model, failIfWorse }: EvalOptions,
): NamedVariant | undefined {
  if (baseline !== undefined || baselineModel !== undefined) return variantOf(baseline ?? file, baselineModel ?? model);
  if (failIfWorse) throw new UsageError('--fail-if-worse needs --baseline or --baseline-model.');
  return undefined;
}

async function readRows(path: string, flow: Flow, { step, sheet }: EvalOptions): Promise<DataSet> {
  try {
    return await readDataSet({ name: basename(path), bytes: readBytes(path, EVALUATION_LIMITS.fileBytes) }, flow, {
      step,
      sheet,
    });
  } catch (error) {
    throw error instanceof DataSetError ? new UsageError(oneLine(error.message)) : error;
  }
}

function planOf(rows: DataRow[], flow: Flow, options: EvalOptions): EvaluationPlan {
  const { step, trigger, judge = [], never = [], judgeModel, allowTool } = options;
  const partial = (options.contains ?? []).map((name) => findTarget(flow, name)?.name ?? name);
  // Given a judge, an expected answer is what the judge goes by. No model would say it to the letter.
  const exact = usualChecks(rows, step === undefined ? undefined : { flow, step }).filter(
    (check) =>
      check.kind !== 'expected' || !(partial.includes(check.name) || (check.name === RESULT && judge.length > 0)),
  );
  const checks: Check[] = [
    ...exact,
    ...partial.map((name): Check => ({ kind: 'expected', name, match: 'contains' })),
    ...(options.check ?? []).map((expression): Check => ({ kind: 'condition', when: { expression } })),
    ...never.map((name): Check => ({ kind: 'path', skipped: [name] })),
    ...judge.map((question): Check => ({ kind: 'judge', question })),
  ];
  const script = options.script === undefined ? {} : readFile(options.script, readScript);
  return {
    checks,
    step,
    judgeModel,
    allowedTools: allowTool,
    script: { ...script, trigger: trigger ?? script.trigger },
  };
}

async function toolFault(
  { allowedTools = [], step }: EvaluationPlan,
  variants: Variant[],
): Promise<string | undefined> {
  const used = variants.flatMap(({ flow }) => toolsUsedBy(flow, step));
  for (const name of allowedTools) {
    if (!used.includes(name)) return `--allow-tool names "${name}", which the flow doesn't use.`;
    if (!(await findOwnTool(name)))
      return `The tool "${name}" needs a server, so it can't be allowed here. Give the rows its answers.`;
  }
  return undefined;
}

/** Row by row, so that a provider's slow minute falls on each variant alike. */
async function runAll(
  variants: Variant[],
  rows: DataRow[],
  plan: EvaluationPlan,
  newWorld: () => World,
  concurrency: number,
): Promise<RowResult[][]> {
  const results = variants.map((): RowResult[] => []);
  const checked = [...rows.entries()].filter(([, row]) => isChecked(row, plan.checks));
  const step = process.stderr.isTTY ? 1 : Math.ceil(checked.length / 10);
  let done = 0;
  await pLimit(concurrency).map(checked, async ([place, row]) => {
    for (const [at, variant] of variants.entries()) {
      const own = results[at] as RowResult[];
      own[place] = (await runRow(variant, row, plan, newWorld())).result;
    }
    if (++done % step > 0 && done < checked.length) return;
    process.stderr.write(
      `${done} of ${counted(checked.length, 'row')}${process.stderr.isTTY && done < checked.length ? '\r' : '\n'}`,
    );
  });
  return results;
}

function missesOf({ variants, comparison }: EvalReport, { minScore, failIfWorse }: EvalOptions): string[] {
  const { rows = 0, verdicts } = variants.at(-1)?.summary ?? {};
  const { right = 0, wrong = 0 } = verdicts ?? {};
  return [
    right + wrong === 0 && 'No row could be run and judged.',
    minScore !== undefined && right * 100 < minScore * rows - 1e-9 && `The score is under the minimum of ${minScore}%.`,
    failIfWorse && comparison?.verdict === 'worse' && 'It is worse than the baseline.',
    failIfWorse && comparison?.compared === 0 && 'It could not be compared with the baseline.',
  ].filter((miss) => typeof miss === 'string');
}
