import {
  type Connection,
  checksOf,
  conditionsOf,
  endOf,
  type Flow,
  FlowShape,
  formulasOf,
  outputTemplatesOf,
  type Place,
  type Step,
  templatesOf,
  WHOLE_FLOW,
} from '@signalbox/graph';
import { LintContext } from './context.ts';
import { ownersIn, ownersToLint, type Pass } from './passes.ts';
import { type Finding, type Problem, problemOf, RULES, type Severity } from './problem.ts';
import { type Reading, readingOfCondition, readingOfFormula, readingOfTemplate, readPointOf } from './reading/sites.ts';
import type { LintRule } from './rule.ts';
import { LINT_RULES } from './rules/index.ts';

const SEVERITY_ORDER: Record<Severity, number> = { error: 0, warning: 1, hint: 2 };
const ERROR_RULES = LINT_RULES.filter(({ name }) => RULES[name].severity === 'error');

/** Every problem but those that need a proof, errors first. Dismissed ones are among them: see `splitDismissed`. */
export function lintFlow(flow: Flow, shape: FlowShape = new FlowShape(flow)): Problem[] {
  return lintAfter(undefined, flow, shape);
}

/** Only what stops a save or a run. No error depends on what is read, which is most of a lint's time and memory. */
export function errorsOf(flow: Flow): Problem[] {
  const context = new LintContext(flow, new FlowShape(flow));
  return [
    ...applyRules((rule) => rule.inFlow?.(context), ERROR_RULES),
    ...ownersIn(flow).flatMap((owner) => lintAlone(owner, ERROR_RULES)),
    ...lintOutputs(context, ERROR_RULES),
    ...lintGuarantees(context, ERROR_RULES),
  ];
}

/** The problems of `lintFlow`, in its order. Each is found as it is asked for, so any number of them fit in memory. */
export function* eachProblem(flow: Flow): Generator<Problem> {
  const context = new LintContext(flow, new FlowShape(flow));
  for (const severity of Object.keys(SEVERITY_ORDER)) {
    const rules = LINT_RULES.filter(({ name }) => RULES[name].severity === severity);
    for (const rule of rules) for (const finding of rule.inFlow?.(context) ?? []) yield problemOf(rule.name, finding);
    for (const owner of ownersIn(flow)) yield* lintOwner(owner, context, rules);
    yield* lintOutputs(context, rules);
    yield* lintGuarantees(context, rules);
  }
}

/** What other rules than the usual ones find in the flow and in what it reads. */
export function problemsBy(flow: Flow, rules: LintRule[]): Problem[] {
  const context = new LintContext(flow, new FlowShape(flow));
  return [
    ...applyRules((rule) => rule.inFlow?.(context), rules),
    ...ownersIn(flow).flatMap((owner) => [...lintReadings(owner, context, rules)]),
    ...lintOutputs(context, rules),
  ];
}

/** A `lintFlow` for a flow that is being edited. It gives the same problems, and passes over what an edit can't affect. */
export function editingLinter(): (flow: Flow, shape: FlowShape) => Problem[] {
  let latest: Pass | undefined;
  return (flow, shape) => {
    latest = { flow, shape, problems: lintAfter(latest, flow, shape) };
    return latest.problems;
  };
}

function lintAfter(earlier: Pass | undefined, flow: Flow, shape: FlowShape): Problem[] {
  const context = new LintContext(flow, shape);
  const problems = applyRules((rule) => rule.inFlow?.(context));
  for (const owner of ownersToLint(earlier, flow, shape)) {
    for (const problem of lintOwner(owner, context, LINT_RULES)) problems.push(problem);
  }
  for (const problem of lintOutputs(context, LINT_RULES)) problems.push(problem);
  for (const problem of lintGuarantees(context, LINT_RULES)) problems.push(problem);
  return problems.sort((a, b) => SEVERITY_ORDER[a.severity] - SEVERITY_ORDER[b.severity]);
}

function* lintOwner(owner: Step | Connection, context: LintContext, rules: LintRule[]): Generator<Problem> {
  yield* ownAnalysisOf(owner).alone.filter((problem) => rules.some(({ name }) => name === problem.rule));
  yield* lintReadings(owner, context, rules);
}

function* lintReadings(owner: Step | Connection, context: LintContext, rules: LintRule[]): Generator<Problem> {
  for (const { place, reading } of ownAnalysisOf(owner).readings) {
    const readPoint = readPointOf(context.shape, owner, place);
    if (!reading || !readPoint) continue;
    const site = { at: owner.id, place, reading, readPoint };
    yield* applyRules((rule) => rule.inReading?.(site, context), rules);
  }
}

function* lintOutputs(context: LintContext, rules: LintRule[]): Generator<Problem> {
  const readPoint = endOf(context.shape);
  for (const { place, text } of outputTemplatesOf(context.flow)) {
    const location = { at: WHOLE_FLOW, place };
    yield* applyRules((rule) => rule.inTemplate?.(location, text), rules);
    const reading = readingOfTemplate(text);
    const site = reading && readPoint && { ...location, reading, readPoint };
    if (site) yield* applyRules((rule) => rule.inReading?.(site, context), rules);
  }
}

/** `given` reads what a run starts with, and `requires` what its step does. */
function* lintGuarantees(context: LintContext, rules: LintRule[]): Generator<Problem> {
  const { flow, shape } = context;
  for (const guarantee of flow.guarantees ?? []) {
    for (const { field, check: condition } of checksOf(guarantee)) {
      const location = { at: guarantee.id, place: [field] };
      yield* applyRules((rule) => rule.inCondition?.({ ...location, condition }), rules);
      const node = field === 'given' ? shape.starts[0] : shape.node(guarantee.step ?? '');
      const reading = readingOfCondition(condition);
      const site = reading && node && { ...location, reading, readPoint: { node, moment: 'entering' as const } };
      if (site) yield* applyRules((rule) => rule.inReading?.(site, context), rules);
    }
  }
}

function lintAlone(owner: Step | Connection, rules = LINT_RULES): Problem[] {
  const at = owner.id;
  return [
    ...conditionsOf(owner).flatMap((site) => applyRules((rule) => rule.inCondition?.({ at, ...site }), rules)),
    ...templatesOf(owner).flatMap(({ place, text }) =>
      applyRules((rule) => rule.inTemplate?.({ at, place }, text), rules),
    ),
  ];
}

function applyRules(apply: (rule: LintRule) => Iterable<Finding> | undefined, rules = LINT_RULES): Problem[] {
  const problems: Problem[] = [];
  for (const rule of rules) for (const finding of apply(rule) ?? []) problems.push(problemOf(rule.name, finding));
  return problems;
}

/** What a step or connection shows by itself. An edit replaces only what it changes, so the rest is analysed once. */
interface OwnAnalysis {
  alone: Problem[];
  readings: { place: Place; reading: Reading | undefined }[];
}

const ownAnalyses = new WeakMap<Step | Connection, OwnAnalysis>();

function ownAnalysisOf(owner: Step | Connection): OwnAnalysis {
  const known = ownAnalyses.get(owner);
  if (known) return known;
  const conditions = conditionsOf(owner);
  const templates = templatesOf(owner);
  const analysis = {
    alone: lintAlone(owner),
    readings: [
      ...conditions.map(({ place, condition }) => ({ place, reading: readingOfCondition(condition) })),
      ...templates.map(({ place, text }) => ({ place, reading: readingOfTemplate(text) })),
      ...formulasOf(owner).map(({ place, formula }) => ({ place, reading: readingOfFormula(formula) })),
    ].filter(({ reading }) => reading),
  };
  ownAnalyses.set(owner, analysis);
  return analysis;
}
