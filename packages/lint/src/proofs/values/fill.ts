import {
  compileTemplate,
  type Json,
  type PathKey,
  type Placeholder,
  parseFormula,
  placeholdersOf,
  textOf,
} from '@signalbox/conditions';
import { type Cases, constant, flatMapCases, isMissing, isSide, only, UNDECIDED, unknown } from './cases.ts';
import { casesOf } from './evaluate.ts';
import type { Claim } from './facts.ts';
import { nameOfCases } from './results.ts';
import type { SymbolicScope } from './scope.ts';
import { Subject } from './subject.ts';
import { anyOf } from './unknowns.ts';

/** Past this many outcomes, a filled-in text is taken as unknown but for its fixed parts. */
const TEXTS_LISTED = 16;

/** What a `set` step's value comes to. */
export function filled(data: Json, at: SymbolicScope): Cases {
  if (!hasPlaceholder(data)) return only(constant(data));
  if (typeof data === 'string') return filledText(data, at);
  if (Array.isArray(data)) return filledList(data, at);
  return objectOf(new Map(Object.entries(data as object).map(([key, member]) => [key, filled(member, at)])), at);
}

export function objectOf(members: Map<PathKey, Cases>, { logic, node }: SymbolicScope): Cases {
  const fixed = [...members].flatMap(([key, [first, second]]) =>
    first?.term.is === 'constant' && !second ? [[key, first.term.value]] : [],
  );
  if (fixed.length === members.size) return only(constant(Object.fromEntries(fixed)));
  const size = (test: 'below' | 'upTo'): Claim => ({
    fact: { through: ['len'], test, constant: members.size },
    truth: test === 'upTo',
  });
  const givens = [[size('below'), size('upTo')]];
  return logic.named(
    () => [node.step.id, 'object', [...members.keys()], [...members.values()].map(nameOfCases)],
    () => only(unknown(new Subject(logic, { kind: 'object', owner: node, members, givens }))),
  );
}

export function hasPlaceholder(data: Json): boolean {
  if (typeof data === 'string') return placeholdersOf(data).length > 0;
  return typeof data === 'object' && data !== null && Object.values(data).some(hasPlaceholder);
}

function filledList(items: Json[], at: SymbolicScope): Cases {
  const { logic, node } = at;
  const values = items.map((item) => filled(item, at));
  const fixed = values.flatMap(([first, second]) =>
    first?.term.is === 'constant' && !second ? [first.term.value as Json] : [],
  );
  if (fixed.length === items.length) return only(constant(fixed));
  return logic.named(
    () => [node.step.id, 'list', values.map(nameOfCases)],
    () => anyOf(logic, node, { type: 'list' }),
  );
}

function filledText(text: string, at: SymbolicScope): Cases {
  const { logic, node } = at;
  const { parts } = compileTemplate(text);
  const values = parts.map((part) => (typeof part === 'string' ? only(constant(part)) : inserted(part, at)));
  if (values.length === 1) return values[0] as Cases;
  const outcomes = values.reduce((count, cases) => count * cases.length, 1);
  if (outcomes <= TEXTS_LISTED && values.every((cases) => cases.every(({ term }) => term.is === 'constant'))) {
    const textIn = (term: Cases[number]['term']): string => (term.is === 'constant' ? textOf(term.value) : '');
    return values.reduce((start, next) =>
      flatMapCases(logic, start, (first) =>
        flatMapCases(logic, next, (second) => only(constant(textIn(first) + textIn(second)))),
      ),
    );
  }
  const given = parts.flatMap((part, place): Claim[] => {
    const test = place === 0 ? 'startsWith' : place === parts.length - 1 ? 'endsWith' : 'has';
    return typeof part === 'string' ? [{ fact: { through: [], test, constant: part }, truth: true }] : [];
  });
  return logic.named(
    () => [node.step.id, 'text', given, values.map(nameOfCases)],
    () => only(unknown(new Subject(logic, { kind: 'text', owner: node, givens: [given] }))),
  );
}

/** What is missing, or a failure, gives empty text. */
function inserted(placeholder: Placeholder, at: SymbolicScope): Cases {
  return casesOfPlaceholder(placeholder, at).map((each) =>
    isSide(each.term) && !isMissing(each.term) ? each : { ...each, term: constant('') },
  );
}

const workedOut = new WeakMap<SymbolicScope, Map<string, Cases>>();

/** A step's templates are filled in at one time, so a formula comes to the same in each. */
export function casesOfPlaceholder(placeholder: Placeholder, at: SymbolicScope): Cases {
  if (placeholder.path) return at.read(placeholder.path);
  const known = workedOut.get(at) ?? new Map<string, Cases>();
  workedOut.set(at, known);
  const { formula } = placeholder;
  if (!known.has(formula)) {
    const { tree } = parseFormula(formula);
    known.set(
      formula,
      tree
        ? casesOf(tree, {
            logic: at.logic,
            node: at.node,
            read: (path) => at.read(path),
            moment: at,
            occasion: 'templates',
            isTemplate: true,
          })
        : only(UNDECIDED),
    );
  }
  return known.get(formula) as Cases;
}
