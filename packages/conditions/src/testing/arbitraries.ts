import fc from 'fast-check';
import type { Rule, RuleGroup } from '../condition.ts';
import { OPERATORS, type ValueKind } from '../rules/operators.ts';
import { scratchpadOf } from '../scope.ts';
import { FUNCTIONS } from '../syntax/functions.ts';
import { printLiteral } from '../syntax/print.ts';
import { Failure, type Json, type Scope, type Value } from '../values.ts';

// Few paths and values, so that random checks and scopes often meet at the edges that matter.
const paths = fc.constantFrom('input.a', 'input.b', 'stm.k', 'stm.k.error', 'stm.k.a', 'previous');
const numbers = fc.constantFrom(0, 1, 2, -1.5);
const texts = fc.constantFrom('', 'a', 'ab', 'B', '1');
const scalars = fc.oneof(numbers, texts, fc.boolean(), fc.constant(null));
const lists = fc.array(scalars, { maxLength: 3 });
const literals: fc.Arbitrary<Json> = fc.oneof(scalars, scalars, lists);
const held = fc.oneof(literals, literals, fc.constantFrom<Json | undefined>(undefined, undefined, {}, { a: 1 }));
const results: fc.Arbitrary<Value | undefined> = fc.oneof(held, held, held, fc.constant(new Failure('ab')));

export const scopes: fc.Arbitrary<Scope> = fc.tuple(held, held, results, results).map(([a, b, k, previous]) => ({
  input: JSON.parse(JSON.stringify({ a, b })),
  stm: scratchpadOf(k === undefined ? {} : { k }),
  previous,
}));

const RULE_VALUES: Record<ValueKind, fc.Arbitrary<Json | undefined>> = {
  none: fc.constant(undefined),
  any: literals,
  number: numbers,
  text: texts,
  pattern: texts,
  list: fc.array(scalars, { minLength: 1, maxLength: 3 }),
};

export const rules: fc.Arbitrary<Rule> = fc
  .tuple(paths, fc.constantFrom(...Object.entries(OPERATORS)))
  .chain(([field, [op, operator]]) => RULE_VALUES[operator.value].map((value) => ({ field, op, value })));

const formulaRules: fc.Arbitrary<Rule> = fc.record({
  field: paths,
  op: fc.constantFrom(...Object.entries(OPERATORS).flatMap(([op, { against }]) => (against ? op : []))),
  formula: fc.oneof(
    paths,
    paths.map((path) => `${path} + 1`),
    paths.map((path) => `coalesce(${path}, 'a')`),
  ),
});

export const ruleGroups = fc.letrec<{ group: RuleGroup; member: Rule | RuleGroup }>((tie) => ({
  member: fc.oneof({ maxDepth: 3 }, rules, rules, formulaRules, tie('group')),
  group: fc
    .tuple(fc.boolean(), fc.array(tie('member'), { minLength: 1, maxLength: 3 }))
    .map(([all, members]) => (all ? { all: members } : { any: members })),
})).group;

const words = (...parts: (string | fc.Arbitrary<string>)[]): fc.Arbitrary<string> =>
  fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(' '));

const comparisons = fc.constantFrom('==', '!=', '<', '<=', '>', '>=', 'in', 'not in');
const unary = fc.constantFrom('exists(', 'len(', 'isEmpty(', 'number(', 'text(', 'lower(', 'trim(');
const binary = fc.constantFrom('startsWith(', 'endsWith(', 'matches(', 'contains(');
const signs = fc.constantFrom('+', '-', '*', '/', '%');
const items = fc.constantFrom('x', 'x.a', 'x[-1]');
// Those that take a pattern are left out, as a random one may not parse.
const CALLED = Object.entries(FUNCTIONS).filter(([name]) => name !== 'matches' && name !== 'extract');
const written = literals.map(printLiteral);

function joined(check: fc.Arbitrary<string>): fc.Arbitrary<string> {
  return fc.letrec<{ whole: string }>((tie) => ({
    whole: fc.oneof(
      { maxDepth: 3 },
      check,
      words('not (', tie('whole'), ')'),
      words(tie('whole'), fc.constantFrom('and', 'or'), tie('whole')),
    ),
  })).whole;
}

/** Expressions of a field against a literal, most of which the builder can spell. */
export const plainExpressions = joined(
  fc.oneof(
    words(paths, comparisons, written),
    words(written, comparisons, paths),
    words(paths, comparisons, paths),
    words(fc.constantFrom('exists(', 'isEmpty('), paths, ')'),
    words('len(', paths, ')', comparisons, '0'),
    words(binary, paths, ',', texts.map(printLiteral), ')'),
  ),
);

const { term } = fc.letrec<{ term: string }>((tie) => ({
  term: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(paths, written),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
    words(unary, tie('term'), ')'),
    words(binary, tie('term'), ',', paths, ')'),
    words('[', tie('term'), ',', tie('term'), ']'),
    words('(', tie('term'), comparisons, tie('term'), ')'),
    words('( not', tie('term'), ')'),
    words(tie('term'), signs, tie('term')),
    words('(', tie('term'), signs, tie('term'), ')'),
    words('-', tie('term')),
    words('(', tie('term'), 'if', tie('term'), 'else', tie('term'), ')'),
    words('{ a:', tie('term'), ", 'b c':", tie('term'), '}'),
    words('(', tie('term'), fc.constantFrom(').a', ')[-1]', ')[0].a', ")['a b']", ')[input.b]')),
    words('[', fc.oneof(items, tie('term')), 'for x in', tie('term'), ']'),
    words('[', items, signs, tie('term'), 'for x in', paths, 'if', fc.oneof(items, tie('term')), ']'),
    fc
      .constantFrom(...CALLED)
      .chain(([name, { takes }]) => words(`${name}(`, ...takes.flatMap(() => [tie('term'), ',']), ')')),
  ),
}));

/** Any expression of the grammar. */
export const expressions = joined(
  fc.oneof(term, words(term, comparisons, term), words(term, comparisons, term, comparisons, term)),
);

const PIECES = `stm input.a previous . [ ] ( ) , ' " \\ \\u { } {{ }} ? ‘ ’ ## - 1 1e999 = == ! < && and or not in if else for x x.a + * / % : {{= sum( len( matches( ü 😀 \ud800`;

/** Text that is nearly an expression or a template, which reaches more of a parser than random characters do. */
export const scraps = fc
  .array(fc.oneof(fc.constantFrom(...PIECES.split(' '), ' ', '\n'), fc.string({ unit: 'binary', maxLength: 2 })), {
    maxLength: 24,
  })
  .map((pieces) => pieces.join(''));
