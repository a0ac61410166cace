import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expressions, scraps } from '../testing/arbitraries.ts';
import { replaceRange } from './fault.ts';
import { parseExpression } from './parse.ts';
import { parsePath, printPath } from './path.ts';
import { printLiteral, printTree } from './print.ts';
import { tokenize } from './tokens.ts';

const faultOf = (source) => parseExpression(source).faults?.[0];
const bare = (tree) => JSON.stringify(tree, (key, value) => (key === 'range' || key === 'dotted' ? undefined : value));

test.each([
  ['stm.a&&stm.b', 'stm.a and stm.b'],
  ['stm.a || stm.b', 'stm.a or stm.b'],
  ['stm.a AND (stm.b)', 'stm.a and (stm.b)'],
  ['(!stm.a)', '(not stm.a)'],
  ['NOT (stm.a)', 'not (stm.a)'],
  ['stm.a = 1', 'stm.a == 1'],
  ['stm.a !== 1', 'stm.a != 1'],
  ['stm.a => 1', 'stm.a >= 1'],
  ['‘yes’ in stm.a', "'yes' in stm.a"],
  ["stm.a == “it's”", "stm.a == 'it\\'s'"],
  ['score.total > 1', 'stm.score.total > 1'],
  ['{{plan}} == 1', 'stm.plan == 1'],
  ['##OK## in stm.a', "'##OK##' in stm.a"],
  ['stm.send-mail.id == 1', "stm['send-mail'].id == 1"],
  ['stm.step-2-b == 1', "stm['step-2-b'] == 1"],
  ['[l.qty for l in lines]', '[l.qty for l in stm.lines]'],
])('%s is fixed as %s', (source, fixed) => {
  const [{ range, text }] = faultOf(source).fixes;
  expect(replaceRange(source, range, text)).toBe(fixed);
  expect(faultOf(fixed)).toBeUndefined();
});

test.each([
  ['stm.a >', '>', 'Expected a value'],
  ['stm.a stm.b', 'stm.b', 'Expected an operator'],
  ['stm.a not 1', '1', 'Expected "in"'],
  ['(stm.a', 'stm.a', 'closing ")"'],
  ['stm.a in [1 2]', '2', 'closing "]"'],
  ['stm. > 1', '.', 'follow the dot'],
  ['stm.a == "b', '"b', 'no closing "'],
  ['stm.a + * 1', '*', 'found "*"'],
  ['1 if stm.a', 'stm.a', 'Expected "else"'],
  ['stm.a ? 1 : 2', '?', 'a if check else b'],
  ['{a: 1, a: 2}', 'a', 'given twice'],
  ['{a}', 'a', 'a key and a colon'],
  ['[1 for input in stm.a]', 'input', 'a new name'],
  ['[x for x in x]', 'x', 'only inside the list'],
  ['[x for x in stm.a] + x.b', 'x.b', 'only inside the list'],
  ['round()', 'round()', 'one or two values'],
  ['coalesce(1)', 'coalesce(1)', 'two or more values'],
  ['group_by(1)', 'group_by', 'Did you mean groupBy?'],
  ["extract(stm.a, '(')", "'('", 'not an RE2 pattern'],
  ['constructor(1)', 'constructor', 'no function'],
  ['len(stm.a, 1)', 'len(stm.a, 1)', 'takes one value'],
  ["matches(stm.a, '(?=x)')", "'(?=x)'", 'not an RE2 pattern'],
  ['1 < (1 < 2 < 3) < 4', '1 < 2 < 3', 'middle of another'],
])('the fault in %s is at %s', (source, characters, words) => {
  const { range, message } = faultOf(source);
  expect(source.slice(range.start, range.end)).toBe(characters);
  expect(message).toContain(words);
});

test.each([
  ['32 levels', (levels) => `${'('.repeat(levels)}1${')'.repeat(levels)}`, 32],
  ['32 levels', (levels) => `${'['.repeat(levels)}1${']'.repeat(levels)}`, 32],
  ['32 levels', (levels) => `${'not '.repeat(levels)}1`, 32],
  ['32 levels', (levels) => `${'trim('.repeat(levels)}1${')'.repeat(levels)}`, 32],
  ['32 levels', (levels) => `${'{a: '.repeat(levels)}1${'}'.repeat(levels)}`, 32],
  ['32 levels', (levels) => `${'-'.repeat(levels)}stm.a`, 32],
  ['32 levels', (levels) => `${'1 if 0 else '.repeat(levels)}1`, 32],
  ['10,000 characters', (length) => `'${'a'.repeat(length - 2)}'`, 10_000],
])('the limit of %s is allowed, and one more is refused by name', (name, make, limit) => {
  expect(faultOf(make(limit))).toBeUndefined();
  expect(faultOf(make(limit + 1)).message).toContain(name);
});

test('spelling makes no difference to the tree', () => {
  const print = (source) => printTree(parseExpression(source).tree);
  expect(print('not (stm["a"]  ==\n"x") and (1 < input.n <= 5.0 and True)')).toBe(
    "stm.a != 'x' and 1 < input.n and input.n <= 5 and true",
  );
});

test('print then parse gives the same tree', () => {
  const property = fc.property(expressions, (source) => {
    const { tree, faults } = parseExpression(source);
    expect(faults).toBeUndefined();
    expect(bare(parseExpression(printTree(tree)).tree)).toBe(bare(tree));
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

test('any text survives being printed, as a literal and as a key', () => {
  const property = fc.property(scraps, (text) => {
    expect(parseExpression(printLiteral(text)).tree.value).toBe(text);
    const path = { root: 'stm', keys: [text, 0, text] };
    expect(parseExpression(printPath(path)).tree.path).toEqual(path);
    expect(parsePath(printPath(path))).toEqual(path);
  });
  fc.assert(property, { seed: 4, numRuns: 2000 });
});

test('any text gives a tree or a fault inside it, and its tokens leave out only spaces', () => {
  const property = fc.property(scraps, (source) => {
    const { tree, faults } = parseExpression(source);
    const { start, end } = (tree ?? faults[0]).range;
    expect(0 <= start && start <= end && end <= source.length).toBe(true);
    const rest = tokenize(source).reduceRight((text, token) => replaceRange(text, token, ''), source);
    expect(rest.trim()).toBe('');
  });
  fc.assert(property, { seed: 5, numRuns: 5000 });
});

test('what lies past the limit on length is not taken apart', () => {
  expect(tokenize('1 '.repeat(1_000_000))).toHaveLength(5_000);
});
