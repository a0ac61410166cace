import { isFailureField, type PathKey, readPath } from '@signalbox/conditions';
import { declaredMembers, type StepNode, shapeOfField, type ValueShape, type ValueType } from '@signalbox/graph';
import { FAILING, type Logic } from '../logic/atoms.ts';
import type { Formula } from '../logic/formulas.ts';
import { type Cases, constant, either, flatMapCases, MISSING, only, type Term, unknown } from './cases.ts';
import type { Claim } from './facts.ts';
import { Subject } from './subject.ts';

type Owner = StepNode | undefined;

const ANY_TYPE: ValueType[] = ['text', 'number', 'boolean', 'object', 'list'];

/** Any value that fits the shape. */
export function anyOf(
  logic: Logic,
  owner: Owner,
  shape: ValueShape,
  { orMissing = false, keepsNulls = shape.asGiven === true } = {},
): Cases {
  const typed = (shape.type ? [shape.type] : ANY_TYPE).flatMap((type) =>
    termsOf(logic, owner, type, shape, keepsNulls),
  );
  const terms = [
    ...typed,
    ...(shape.type ? [] : [constant(null)]),
    ...(orMissing || typed.length === 0 ? [MISSING] : []),
    ...(orMissing && keepsNulls && shape.type ? [constant(null)] : []),
  ];
  return logic.choice(owner, terms).map(({ when, option }) => ({ when, term: option }));
}

/** Any number, text, true or false, which no step made. */
export function anyScalar(logic: Logic): Cases {
  const terms = (['number', 'text', 'boolean'] as const).flatMap((type) => termsOf(logic, undefined, type, {}, false));
  return logic.choice(undefined, terms).map(({ when, option }) => ({ when, term: option }));
}

export function orFailure(
  logic: Logic,
  owner: Owner,
  cases: Cases,
  failed: Formula = logic.free(owner, FAILING),
): Cases {
  return either(logic, failed, only({ is: 'failure', error: new Subject(logic, { kind: 'text', owner }) }), cases);
}

/** What stands in where the analyser has lost track. */
export function anything(logic: Logic, owner: Owner): Cases {
  return orFailure(logic, owner, anyOf(logic, owner, {}, { orMissing: true }));
}

function termsOf(
  logic: Logic,
  owner: Owner,
  type: ValueType,
  { options, fields, items, markers }: ValueShape,
  keepsNulls: boolean,
): Term[] {
  const allowed = options?.length ? options : undefined;
  if (type === 'list') {
    const ofItems = items?.type !== 'list' && !items?.varies && items?.options?.length ? items.options : undefined;
    return [unknown(new Subject(logic, { kind: type, owner, options: allowed ?? ofItems, items, keepsNulls }))];
  }
  if (allowed) return allowed.filter((option) => typeof option === (type === 'text' ? 'string' : type)).map(constant);
  if (type === 'boolean') return [constant(true), constant(false)];
  const isFilled = type === 'object' && Object.values(fields ?? {}).some((field) => field.required);
  const givens = markers?.map((marker) => markedWith(marker, markers)) ?? (isFilled ? [[NOT_EMPTY]] : undefined);
  return [unknown(new Subject(logic, { kind: type, owner, fields, keepsNulls, givens }))];
}

const NOT_EMPTY: Claim = { fact: { through: ['len'], test: 'upTo', constant: 0 }, truth: false };

function markedWith(marker: string, markers: string[]): Claim[] {
  return markers.map((each) => ({ fact: { through: [], test: 'has', constant: each }, truth: marker.includes(each) }));
}

/** What is at `keys` inside a value. Any path into a failure gives the failure, but for its own fields. */
export function descend(logic: Logic, cases: Cases, keys: PathKey[]): Cases {
  return keys.reduce((inner, key) => flatMapCases(logic, inner, (term) => memberOf(logic, term, key)), cases);
}

function memberOf(logic: Logic, term: Term, key: PathKey): Cases {
  if (term.is === 'undecided') return only(term);
  if (term.is === 'failure') return fieldOfFailure(logic, term.error, key);
  if (term.is === 'constant') {
    const member = readPath({ input: term.value, previous: undefined, stm: new Map() }, { root: 'input', keys: [key] });
    return only(constant(member as undefined));
  }
  const { subject } = term;
  if (subject.kind !== (typeof key === 'number' ? 'list' : 'object')) return only(MISSING);
  const member = subject.members.get(key) ?? (subject.closed ? only(MISSING) : newMember(logic, subject, key));
  if (!subject.closed) subject.members.set(key, member);
  return member;
}

/** A failure's status and body are kept as members of its `error`, which as a text has no others. */
function fieldOfFailure(logic: Logic, error: Subject, key: PathKey): Cases {
  if (!isFailureField(key)) return only({ is: 'undecided' });
  if (key === 'error') return only(unknown(error));
  const shape: ValueShape = key === 'errorStatus' ? { type: 'number' } : { asGiven: true };
  const member = error.members.get(key) ?? anyOf(logic, error.owner, shape, { orMissing: true, keepsNulls: false });
  error.members.set(key, member);
  return member;
}

function newMember(logic: Logic, subject: Subject, key: PathKey): Cases {
  const { owner, fields, items, keepsNulls } = subject;
  if (typeof key === 'number') {
    const isTooShort = subject.where({ through: ['len'], test: 'upTo', constant: key });
    return either(logic, isTooShort, only(MISSING), anyOf(logic, owner, shapeOfField(items), { keepsNulls }));
  }
  const field = declaredMembers(fields).get(key);
  return anyOf(logic, owner, shapeOfField(field), { orMissing: !field?.required, keepsNulls });
}
