import { type Json, type JsonObject, type PathKey, type Placeholder, placeholdersOf } from '@signalbox/conditions';
import {
  checkFields,
  definitionOf,
  type Field,
  type Fields,
  type FlowShape,
  hasOutputs,
  inputShape,
  inputsAt,
  type StepNode,
  type StepOf,
  writesOf,
} from '@signalbox/graph';
import { FAILING } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import { stoppedAfter } from '../model/leaving.ts';
import type { Model } from '../model/model.ts';
import { type Entry, NOTHING_WRITTEN, stamped } from '../model/state.ts';
import { Visit } from '../model/visit.ts';
import {
  type Cases,
  constant,
  either,
  isMissing,
  isSide,
  kindOfUnknown,
  MISSING,
  only,
  type Term,
  unknown,
  whereTerm,
} from '../values/cases.ts';
import { casesOfPlaceholder, filled } from '../values/fill.ts';
import { Subject } from '../values/subject.ts';
import { anyOf, descend, orFailure } from '../values/unknowns.ts';
import type { Runs } from './runs.ts';

type Caller = Visit<StepOf<'flow'>>;

/** Past this many cases a called flow's result is taken as any. */
const CASES_KEPT = 64;

/** What a called flow starts with, and the runs in which it is `refused` that. */
export function inputOfCall(caller: Caller, called: FlowShape): { input: Cases; refused: Formula } {
  const { logic, node, step, model } = caller;
  const start = called.starts[0]?.step;
  const declared = inputsAt(called.flow, start) ?? {};
  const { value: passed, error } = step.input ? namedValues(caller, step.input) : { value: model.input, error: NEVER };
  const members = Object.entries(declared).map(([name, field]) => ({
    field,
    cases: descend(logic, passed, name.split('.')),
    isPlain: isPlain(field) && !name.includes('.'),
  }));
  const where = (fit: boolean | undefined): Formula =>
    logic.any(
      members.map(({ field, cases, isPlain }) =>
        whereTerm(logic, cases, (term) => (isPlain ? fits(field, term) : undefined) === fit),
      ),
    );
  // A flow that has the same declaration has checked it already.
  const own = inputsAt(model.flow, model.shape.starts[0]?.step) ?? {};
  if (!step.input && JSON.stringify(declared) === JSON.stringify(own)) return { input: passed, refused: NEVER };
  const refused = logic.or(error, where(false), logic.and(where(undefined), logic.free(node, FAILING)));
  if (model.failsClosed) return { input: passed, refused };
  // Outside a request, a null is taken out where a declared field may be missing.
  const losesNulls = logic.any(
    members.map(({ cases, isPlain, field }) =>
      whereTerm(logic, cases, (term) => (isPlain ? isNull(term) : holdsFields(field) || !isNumberOrText(term))),
    ),
  );
  return { input: either(logic, losesNulls, anyOf(logic, node, inputShape(called.flow, start)), passed), refused };
}

/** What a called flow gives. Which of its steps is the last is followed only where each runs at most once. */
export function resultOfCall(runs: Runs, { logic, node }: Caller, model: Model): Cases {
  const any = (): Cases => orFailure(logic, node, anyOf(logic, node, {}));
  const top = model.shape.ranked.filter((each) => !each.parent);
  const visits = top.flatMap((each) => model.visits.get(each) ?? []);
  if (top.some((each) => model.loops.has(each) || runs.talks(each))) return any();
  let last: Cases = only(constant(null));
  for (const { step, reach, state } of visits) {
    if (definitionOf(step).leaves === 'nothing') continue;
    const result = either(logic, whereTerm(logic, state.previous, isMissing), only(constant(null)), state.previous);
    last = either(logic, reach, result, last);
    if (last.length > CASES_KEPT) last = any();
  }
  const stopped = logic.any(visits.map(stoppedAfter));
  if (!hasOutputs(model.flow)) return orFailure(logic, node, last, stopped);
  const { value, error } = namedValues(atTheEnd(model, visits, last), model.flow.outputs ?? {});
  return orFailure(logic, node, value, logic.or(stopped, error));
}

/** Where a flow's outputs are filled in: they see what every branch wrote, and its last result. */
function atTheEnd(model: Model, visits: Visit[], last: Cases): Visit {
  const { logic, keys, shape } = model;
  const node = shape.ranked.at(-1) as StepNode;
  const base = (key: string): Entry => {
    let { cases }: { cases: Cases } = NOTHING_WRITTEN(key);
    for (const { step, reach, state } of visits) {
      if (!writesOf(step).some((write) => write.key === key)) continue;
      // One that may leave the key as it was hands on what its own branch saw, and another branch may have written it.
      const written = state.stm.get(key)?.cases ?? [];
      const own = written.filter(({ rank }) => rank === shape.node(step.id)?.rank);
      const writes = logic.and(reach, logic.any(own.map(({ when }) => when)));
      cases = either<Cases[number]>(logic, writes, own, cases);
    }
    return { key, cases: stamped(cases, -1, undefined), rough: false };
  };
  const state = { reach: ALWAYS, stm: keys.empty, base, previous: last, failed: NEVER, epoch: undefined };
  return new Visit(model, node, { state, unclear: NEVER, repeats: NEVER });
}

/** An object of templates, filled in. A member with a blank is left out. */
function namedValues(at: Visit, templates: JsonObject): { value: Cases; error: Formula } {
  const { logic, node } = at;
  const members = new Map<PathKey, Cases>();
  let error = NEVER;
  for (const [name, template] of Object.entries(templates)) {
    const placeholders = placeholdersIn(template).filter(({ optional }) => !optional);
    const where = (some: Placeholder[], test: (term: Term) => boolean): Formula =>
      logic.any(some.map((placeholder) => whereTerm(logic, casesOfPlaceholder(placeholder, at), test)));
    const formulas = placeholders.filter(({ path }) => !path);
    error = logic.or(
      error,
      where(formulas, (term) => !isSide(term)),
    );
    const blank = where(placeholders, (term) => !isSide(term) || isMissing(term));
    members.set(name, either(logic, blank, only(MISSING), filled(template, at)));
  }
  return { value: only(unknown(new Subject(logic, { kind: 'object', owner: node, members }))), error };
}

function placeholdersIn(data: Json): Placeholder[] {
  if (typeof data === 'string') return placeholdersOf(data);
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(placeholdersIn) : [];
}

function isPlain(field: Field): boolean {
  return !holdsFields(field) && !field.varies && field.type !== 'file';
}

function holdsFields({ fields, items }: Field): boolean {
  return fields !== undefined || items !== undefined;
}

function isNull(term: Term): boolean {
  return term.is === 'constant' && term.value === null;
}

function isNumberOrText(term: Term): boolean {
  return term.is === 'unknown' && ['number', 'text'].includes(kindOfUnknown(term));
}

/** Nothing where that isn't known. */
function fits(field: Field, term: Term): boolean | undefined {
  if (!isSide(term)) return undefined;
  if (term.is === 'unknown') return kindOfUnknown(term) === field.type && (field.options?.length ? undefined : true);
  if (term.value === undefined || term.value === null) return !field.required;
  const declared: Fields = { value: field };
  return checkFields(declared, { value: term.value }).length === 0;
}
