import { compileCheck, Failure, type Json, showValue, textOf, type Value } from '@signalbox/conditions';
import type { Flow, Variables } from '@signalbox/graph';
import type { DataRow } from './data-set.ts';
import { contains, equals, findByName } from './matching.ts';
import type { Check } from './plan.ts';
import type { Ran } from './ran.ts';
import type { CheckResult } from './results.ts';
import { classesOf, findClass, findTarget, markerOf, markersBehind, PATH } from './targets.ts';

/** The class of a run that chose nothing. */
export const NO_CLASS = '(none)';

/** `isSettled`: a run that was cut short would have come out the same, had it gone on. */
export type Finding = Omit<CheckResult, 'check'> & { isSettled?: boolean };

/** Nothing for a check that doesn't apply to the row. `env` has more than the run's log, which holds only what the flow reads. */
export function findingOf(
  check: Exclude<Check, { kind: 'judge' }>,
  flow: Flow,
  row: DataRow,
  ran: Ran,
  env: Variables = {},
): Finding | undefined {
  if (check.kind === 'path') return pathFinding(flow, check, ran);
  if (check.kind === 'expected') {
    const expected = Object.hasOwn(row.expected, check.name) ? row.expected[check.name] : undefined;
    return expected === undefined ? undefined : expectedFinding(flow, check, expected, ran);
  }
  const stm = new Map([...ran.stm, ['expected', row.expected]]);
  const [start] = ran.events;
  const now = start?.type === 'run-started' ? start.at : undefined;
  const { verdict, reason } = compileCheck(check.when).decide({
    input: ran.input,
    previous: ran.answer,
    stm,
    env,
    now,
  });
  return {
    verdict: ({ true: 'passed', false: 'failed', undecided: 'not-judged' } as const)[verdict],
    why: sentence(reason),
  };
}

export function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** The ids of the steps that a row's `path` names. A step of a called flow is named as a run names it. */
export function stepsIn(path: Json | undefined): string[] {
  return path === undefined || path === null ? [] : [path].flat().map(textOf);
}

export function findStepId({ steps }: Flow, name: string): string | undefined {
  const step = findByName(steps, ({ id }) => [id], name) ?? findByName(steps, (it) => (it.name ? [it.name] : []), name);
  return (
    step?.id ?? (steps.some(({ id }) => name.startsWith(`${id}/`) || name.startsWith(`${id}[`)) ? name : undefined)
  );
}

function pathFinding(
  flow: Flow,
  { visited = [], skipped = [] }: { visited?: string[]; skipped?: string[] },
  ran: Ran,
): Finding {
  const idOf = (name: string): string => findStepId(flow, name) ?? name;
  const strayed = skipped.find((name) => ran.visited.has(idOf(name)));
  if (strayed !== undefined)
    return { verdict: 'failed', why: `"${strayed}" should not run, but did.`, isSettled: true };
  const missed = visited.filter((name) => findStepId(flow, name) !== undefined && !ran.visited.has(idOf(name)));
  if (missed.length > 0) {
    const isSettled = missed.some((name) => ran.skipped.has(idOf(name)));
    return { verdict: 'failed', why: `"${missed[0]}" should run, but didn't.`, isSettled };
  }
  const absent = visited.find((name) => findStepId(flow, name) === undefined);
  if (absent !== undefined) return { verdict: 'not-judged', why: `This version has no step "${absent}".` };
  return { verdict: 'passed', why: 'It took that path.', isSettled: skipped.length === 0 };
}

function expectedFinding(
  flow: Flow,
  { name, match }: Extract<Check, { kind: 'expected' }>,
  expected: Json,
  ran: Ran,
): Finding {
  const target = findTarget(flow, name);
  if (!target && name === PATH) return pathFinding(flow, { visited: stepsIn(expected) }, ran);
  if (!target) return { verdict: 'not-judged', why: `This version gives nothing called "${name}".` };
  const value = target.read(ran);
  const markers = target.classes ? undefined : markersBehind(flow, ran, value);
  const classes = target.classes ?? classesOf({ markers });
  const wanted = classes && findClass(classes, expected);
  const actual = wanted && markers ? markerOf(markers, value) : value;
  const settles = (verdict: Finding['verdict']): boolean | undefined =>
    actual !== undefined && (verdict === 'passed' ? target.isFinal : target.isEarly);
  if (wanted) {
    const got = actual instanceof Failure || actual === undefined || actual === null ? NO_CLASS : textOf(actual);
    const verdict = got === wanted.name ? 'passed' : 'failed';
    return {
      verdict,
      why: inWords(name, verdict, wanted.name, actual),
      classes: { expected: wanted.name, actual: got },
      isSettled: settles(verdict),
    };
  }
  const fits = !(actual instanceof Failure) && (match === 'contains' ? contains : equals)(expected, actual);
  const verdict = fits ? 'passed' : 'failed';
  return {
    verdict,
    why: inWords(name, verdict, expected, actual, match === 'contains' ? 'contain' : 'be'),
    isSettled: settles(verdict),
  };
}

function inWords(
  name: string,
  verdict: Finding['verdict'],
  expected: Json,
  actual: Value | undefined,
  verb = 'be',
): string {
  const got = actual instanceof Failure ? `failed: ${actual.error}` : `is ${showValue(actual)}`;
  return sentence(
    verdict === 'passed' ? `${name} ${got}` : `${name} should ${verb} ${showValue(expected)}, but ${got}`,
  );
}
