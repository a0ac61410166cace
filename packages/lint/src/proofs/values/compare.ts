import {
  type Comparison,
  compileTree,
  isObject,
  type Json,
  type Kind,
  kindOf,
  MIRRORED,
  type Tree,
  textOf,
} from '@signalbox/conditions';
import type { Logic } from '../logic/atoms.ts';
import { ALWAYS, type Formula, NEVER } from '../logic/formulas.ts';
import {
  isMissing,
  kindOfUnknown,
  only,
  type Side,
  type Term,
  type Truths,
  twoValued,
  type Unknown,
  unknown,
  whereTerm,
} from './cases.ts';
import { type Fact, sameTransforms } from './facts.ts';
import { descend } from './unknowns.ts';

const SAMPLES = { number: 1, text: 'a', list: [1], object: { a: 1 } };
const ITEM_KINDS: Kind[] = ['text', 'number', 'boolean', 'list', 'object'];

/** A value of the same kind, for questions that the kind alone settles. */
export function sampleOf(side: Side): Json | undefined {
  return side.is === 'constant' ? side.value : SAMPLES[kindOfUnknown(side)];
}

export function where({ subject, through }: Unknown, test: Fact['test'], constant: Json): Formula {
  return subject.where({ through, test, constant });
}

/** Two unknowns are related through a third, which stands for their difference. Nothing ties it to their own facts. */
export function relation(a: Unknown, b: Unknown, name: string): Unknown {
  const key = JSON.stringify([name, a.through, b.subject.level, b.through]);
  const owners = [a.subject.owner, b.subject.owner].filter((owner) => owner !== undefined);
  const owner = owners.sort((one, other) => other.rank - one.rank)[0];
  return {
    is: 'unknown',
    subject: a.subject.offshoot(key, 'number', owner, name === 'difference' ? b.subject : undefined),
    through: [],
  };
}

/** Any of the three verdicts, but the same each time that it is asked. */
export function unsettled(logic: Logic, link: Unknown, { mayBeUndecided }: { mayBeUndecided: boolean }): Truths {
  const no = where(link, 'upTo', 0);
  return { yes: mayBeUndecided ? logic.not(logic.or(no, where(link, 'upTo', 1))) : logic.not(no), no };
}

/** `contains()`, which is `in` but for objects. */
export function containment(logic: Logic, a: Side, b: Side): Truths {
  return !isMissing(a) && isObject(sampleOf(b)) ? { yes: NEVER, no: NEVER } : compare(logic, 'in', a, b);
}

export function compare(logic: Logic, op: Comparison, a: Side, b: Side): Truths {
  const found = op === 'in' ? membership(logic, a, b) : order(logic, op, a, b);
  return found ?? byTheEvaluator(op, sampleOf(a), sampleOf(b));
}

const sideAt = (key: string): Tree => ({ type: 'path', path: { root: 'input', keys: [key] } });
const checks = new Map(
  (['==', '<', '<=', '>', '>=', 'in'] as const).map((op) => [
    op,
    compileTree({ type: 'compare', op, left: sideAt('a'), right: sideAt('b') }),
  ]),
);

function byTheEvaluator(op: Comparison, a: Json | undefined, b: Json | undefined): Truths {
  const verdict = checks.get(op)?.verdict({ input: { a, b } as Json, previous: undefined, stm: new Map() });
  return { yes: verdict === 'true' ? ALWAYS : NEVER, no: verdict === 'false' ? ALWAYS : NEVER };
}

/** Nothing where constants or kinds settle it. */
function order(logic: Logic, op: keyof typeof MIRRORED, a: Side, b: Side): Truths | undefined {
  if (a.is === 'constant') return b.is === 'constant' ? undefined : order(logic, MIRRORED[op], b, a);
  const kind = kindOfUnknown(a);
  const other = sampleOf(b);
  if (other === undefined) {
    const canBeBlank = op === '==' && (kind === 'text' || kind === 'list');
    return canBeBlank ? twoValued(logic, where(a, 'is', kind === 'text' ? '' : [])) : undefined;
  }
  if (kindOf(other) !== kind || (op !== '==' && kind !== 'number' && kind !== 'text')) return undefined;
  if (b.is === 'unknown') {
    if (a.subject === b.subject && sameTransforms(a.through, b.through)) return undefined;
    if (a.subject.level < b.subject.level) return order(logic, MIRRORED[op], b, a);
    const difference = relation(a, b, 'difference');
    // Texts that tie may still differ, as '9' and '9.0' do.
    if (op === '==' && kind === 'text')
      return twoValued(logic, logic.without(equals(logic, difference, 0), difference.subject.tiesOnly()));
    return order(logic, op, difference, { is: 'constant', value: 0 });
  }
  if (op === '==') return twoValued(logic, equals(logic, a, other));
  const truths = twoValued(logic, where(a, op === '<' || op === '>=' ? 'below' : 'upTo', other));
  return op === '<' || op === '<=' ? truths : { yes: truths.no, no: truths.yes };
}

function equals(logic: Logic, a: Unknown, value: Json): Formula {
  return typeof value === 'number'
    ? logic.without(where(a, 'upTo', value), where(a, 'below', value))
    : where(a, 'is', value);
}

function membership(logic: Logic, a: Side, b: Side): Truths | undefined {
  if (isMissing(a) || isMissing(b)) return undefined;
  if (b.is === 'constant') return a.is === 'unknown' ? unknownIn(logic, a, b.value as Json) : undefined;
  const holder = kindOfUnknown(b);
  const part = sampleOf(a) as Json;
  if (holder === 'number' || (holder !== 'list' && typeof part !== 'string')) return undefined;
  if (a.is === 'unknown') return unsettled(logic, relation(a, b, 'in'), { mayBeUndecided: holder === 'list' });
  if (holder === 'text') return twoValued(logic, containing(logic, b, part as string));
  if (holder === 'object')
    return twoValued(logic, logic.not(whereTerm(logic, descend(logic, only(b), [part as string]), isMissing)));
  const yes = where(b, 'hasItem', part);
  if (part === null) return twoValued(logic, yes);
  const holds = (kind: Kind): Formula => where(b, 'hasItemOfKind', kind);
  const onlyOtherKinds = logic.without(logic.any(ITEM_KINDS.map(holds)), holds(kindOf(part)));
  return { yes, no: logic.not(logic.or(yes, onlyOtherKinds)) };
}

function unknownIn(logic: Logic, a: Unknown, holder: Json): Truths | undefined {
  const kind = kindOfUnknown(a);
  if (kind === 'text' && typeof holder === 'string') return twoValued(logic, where(a, 'partOf', holder));
  const items = Array.isArray(holder) ? holder : kind === 'text' && isObject(holder) ? Object.keys(holder) : [];
  const alike = items.filter((item) => kindOf(item) === kind);
  return alike.length > 0 ? twoValued(logic, logic.any(alike.map((item) => equals(logic, a, item)))) : undefined;
}

/** A part with no line break can't span two of the results that a meeting joined. */
function containing(logic: Logic, text: Unknown, part: string): Formula {
  const { joined } = text.subject;
  if (!joined || text.through.length > 0 || part === '' || part.includes('\n')) return where(text, 'has', part);
  const inTerm = (term: Term): Formula => {
    if (term.is === 'unknown') return containing(logic, asText(term), part);
    return term.is === 'constant' && textOf(term.value).includes(part) ? ALWAYS : NEVER;
  };
  const cases = joined.results.flat();
  logic.budget.spend(cases.length);
  return logic.any(cases.map(({ when, term }) => logic.and(when, inTerm(term))));
}

/** As a template writes it. Nothing ties that to the facts of a value of another kind. */
export function asText(value: Unknown): Unknown {
  return kindOfUnknown(value) === 'text'
    ? value
    : unknown(value.subject.offshoot(`text ${value.through.join()}`, 'text'));
}
