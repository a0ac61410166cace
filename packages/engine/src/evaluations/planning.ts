import { counted, parseCheck, printPath, printTree } from '@signalbox/conditions';
import { agentIdOf, definitionOf, type Flow, KNOWLEDGE_TOOL, pathsIn, type Variables } from '@signalbox/graph';
import { CannotRunError } from '../compile/cannot-run.ts';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import { variablesFor } from '../compile/variables.ts';
import { flowOfOneStep } from '../stand-ins/alone.ts';
import { findStepId } from './checks.ts';
import { type DataRow, EVALUATION_LIMITS } from './data-set.ts';
import { partOf } from './one-step.ts';
import type { Check, EvaluationPlan } from './plan.ts';
import { findTarget, PATH, REFERENCE } from './targets.ts';

/** One for each value that the rows expect. For one step of a flow, only those that the step gives. */
export function usualChecks(rows: DataRow[], alone?: { flow: Flow; step: string }): Check[] {
  const part = alone && flowOfOneStep(alone.flow, alone.step);
  return [...new Set(rows.flatMap(({ expected }) => Object.keys(expected)))]
    .filter((name) => name !== REFERENCE && (!part || findTarget(part, name)))
    .map((name) => ({ kind: 'expected', name }));
}

/** A row that no check applies to could never be right. So it is not run, and is no part of the score. */
export function isChecked({ expected }: DataRow, checks: Check[]): boolean {
  return checks.some((check) => check.kind !== 'expected' || Object.hasOwn(expected, check.name));
}

export function uncheckedInWords(count: number): string {
  return `No check applies to ${counted(count, 'row')}, which will be left out.`;
}

export function describeCheck(check: Check): string {
  if (check.kind === 'judge') return check.question;
  if (check.kind === 'expected')
    return `${check.name} ${check.match === 'contains' ? 'contains what is' : 'is as'} expected`;
  if (check.kind === 'condition') {
    const { tree } = parseCheck(check.when);
    return 'expression' in check.when ? check.when.expression : tree ? printTree(tree) : 'A condition';
  }
  const { visited = [], skipped = [] } = check;
  return [...visited.map((id) => `${id} runs`), ...skipped.map((id) => `${id} does not run`)].join(', ');
}

/** Why it would be money wasted to start, if so. */
export function planFault({ checks, step }: EvaluationPlan, flow: Flow, rows: DataRow[]): string | undefined {
  if (rows.length === 0) return 'The data set has no rows.';
  if (checks.length === 0) return 'There is nothing to check. Give the rows an expected value, or add a check.';
  if (checks.length > EVALUATION_LIMITS.checks) return `An evaluation has at most ${EVALUATION_LIMITS.checks} checks.`;
  try {
    const part = step === undefined ? flow : flowOfOneStep(flow, step);
    return checks.map((check) => checkFault(check, part, rows)).find((fault) => fault !== undefined);
  } catch (error) {
    if (error instanceof CannotRunError) return error.message;
    throw error;
  }
}

/** The same, for a variable that the flow or a check reads and `env` lacks. */
export function variableFault(
  { checks, step }: EvaluationPlan,
  whole: CompiledFlow,
  env: Variables,
): string | undefined {
  const unset = checks
    .flatMap((check) => (check.kind === 'condition' ? pathsIn(check.when) : []))
    .find(({ path }) => path.root === 'env' && !Object.hasOwn(env, String(path.keys[0])));
  if (unset) return `A check reads ${printPath(unset.path)}, which has no value.`;
  try {
    variablesFor(partOf(whole, step), env);
    return undefined;
  } catch (error) {
    if (error instanceof CannotRunError) return error.message;
    throw error;
  }
}

function checkFault(check: Check, flow: Flow, rows: DataRow[]): string | undefined {
  if (check.kind === 'judge') return check.question.trim() ? undefined : 'A question for the judge is empty.';
  if (check.kind === 'condition') {
    const [fault] = parseCheck(check.when).faults ?? [];
    return fault && `The check “${describeCheck(check)}” can't be read. ${fault.message}`;
  }
  if (check.kind === 'path') {
    const names = [...(check.visited ?? []), ...(check.skipped ?? [])];
    if (names.length === 0) return 'A check of the path names no step.';
    const absent = names.find((name) => findStepId(flow, name) === undefined);
    return absent === undefined ? undefined : `A check of the path names "${absent}", which is no step of what is run.`;
  }
  const { name } = check;
  if (!rows.some(({ expected }) => Object.hasOwn(expected, name))) return `No row expects a value for "${name}".`;
  return name === PATH || findTarget(flow, name)
    ? undefined
    : `The rows expect "${name}", and what is run gives nothing of that name.`;
}

/** All that a run could call, in the flows that it calls too. */
export function toolsUsedBy(compiled: CompiledFlow, step?: string): string[] {
  const part = partOf(compiled, step);
  const flows = new Set([part]);
  const names = new Set<string>();
  for (const { flow, called } of flows) {
    for (const each of flow.steps) {
      const { toolCall, tools, searches, calls } = definitionOf(each);
      const agent = flow.agents?.find(({ id }) => id === agentIdOf(each));
      const knowledge = searches || agent?.knowledge?.length ? KNOWLEDGE_TOOL : undefined;
      for (const name of [toolCall?.(each).tool, ...(tools?.(each) ?? []), ...(agent?.tools ?? []), knowledge])
        if (name) names.add(name);
      const inner = called.get(calls?.(each) ?? '');
      if (inner) flows.add(inner);
    }
  }
  return [...names].sort();
}
