import { isFailureField, isFixedAtStart, type PathKey } from '@signalbox/conditions';
import type { FindFlow } from '@signalbox/engine';
import {
  declaredMembers,
  type Flow,
  flowCalledBy,
  hasOutputs,
  inputsAt,
  isPolicy,
  type Step,
  startsOf,
  triggerKindOf,
} from '@signalbox/graph';
import type { LintContext } from './context.ts';
import { problemsBy } from './lint-flow.ts';
import type { Finding, Problem } from './problem.ts';
import { consequenceOf } from './reading/consequence.ts';
import { REQUEST_FIELDS } from './reading/knowledge.ts';
import type { Read, ReadingSite } from './reading/sites.ts';
import { suggesting } from './rules/unknown-key.ts';
import { listed, named } from './words.ts';

type CalledBy = (step: Step | undefined) => Flow | undefined;

/** The problems that only the called flows can show, which `lintFlow` leaves out. Of one that isn't found, nothing is said. */
export function callProblems(flow: Flow, findFlow: FindFlow): Problem[] {
  const names = new Set(flow.steps.flatMap((step) => flowCalledBy(step) ?? []));
  if (names.size === 0) return [];
  const flows = new Map([...names].map((name) => [name, findFlow(name)]));
  const calledBy: CalledBy = (step) => step && flows.get(flowCalledBy(step) ?? '');
  // With no arguments a step hands on the run's input, which may hold more than is declared.
  const calls = flow.steps.flatMap((step) => {
    const called = calledBy(step);
    return called && 'input' in step && step.input ? { step, called, given: Object.keys(step.input) } : [];
  });
  return problemsBy(flow, [
    { name: 'missing-argument', inFlow: () => calls.flatMap(missingArguments) },
    { name: 'unknown-argument', inFlow: (context) => calls.flatMap((call) => unknownArguments(call, context)) },
    {
      name: 'unknown-key',
      inReading: (site, context) => site.reading.reads.flatMap((read) => unknownOutput(read, site, context, calledBy)),
    },
  ]);
}

interface Call {
  step: Step;
  called: Flow;
  given: string[];
}

/** A call starts at a failure trigger only where there is no other start. */
function inputsOf(called: Flow): ReturnType<typeof declaredMembers> {
  const starts = startsOf(called);
  return declaredMembers(inputsAt(called, starts.find((step) => triggerKindOf(step) !== 'failure') ?? starts[0]));
}

function missingArguments({ step, called, given }: Call): Finding[] {
  const missing = [...inputsOf(called)].flatMap(([name, { required }]) =>
    required && !given.includes(name) ? name : [],
  );
  if (missing[0] === undefined) return [];
  const message = `${named(step)} has no value for ${listed(missing)}, which the flow "${called.name}" requires, so it always fails.`;
  return [{ at: step.id, place: ['input', missing[0]], message }];
}

/** A flow that declares no inputs takes any. */
function unknownArguments({ step, called, given }: Call, context: LintContext): Finding[] {
  const inputs = inputsOf(called);
  if (inputs.size === 0) return [];
  const isOfRequest = (name: string): boolean => isPolicy(called) && declaredMembers(REQUEST_FIELDS).has(name);
  return given
    .filter((name) => !inputs.has(name) && !isOfRequest(name))
    .map((name) => {
      const nearest = context.nearest(name, () => [...inputs.keys()].filter((input) => !given.includes(input)));
      const advice = nearest?.close ? ` Did you mean ${nearest.name}?` : '';
      const message = `${named(step)} passes ${name}, which is not among the inputs that the flow "${called.name}" declares.`;
      return { at: step.id, place: ['input', name], message: message + advice };
    });
}

/** The output is unknown only if every step that the value may come from calls a flow whose outputs lack it. */
function unknownOutput(read: Read, site: ReadingSite, context: LintContext, calledBy: CalledBy): Finding[] {
  const { root, keys } = read.path;
  const depth = root === 'stm' ? 1 : 0;
  const key: PathKey | undefined = keys[depth];
  if (isFixedAtStart({ root }) || key === undefined || isFailureField(key) || (read.inItem?.from ?? 0) > depth)
    return [];
  const sources = context.knowledge.sourcesOf({ root, keys: keys.slice(0, depth) }, site.readPoint);
  const flows = sources.map(({ step }) => calledBy(step));
  const [called] = flows;
  const lacksIt = (flow: Flow | undefined): boolean =>
    flow !== undefined && hasOutputs(flow) && !Object.hasOwn(flow.outputs ?? {}, key);
  if (!called || !flows.every(lacksIt)) return [];
  const nearest = context.nearest(String(key), () => Object.keys(called.outputs ?? {}));
  const suggestion = nearest && { path: { root, keys: keys.with(depth, nearest.name) }, close: nearest.close };
  const message = `The flow "${called.name}" declares no output "${key}", so ${consequenceOf(read, site, context)}.`;
  return [suggesting(message, suggestion, read, site)];
}
