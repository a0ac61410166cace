import { expect, test } from 'vitest';
import { rewritePaths, rewriteTemplate, rewriteTexts } from './rewrite.ts';

const renameTo = (name) => (path) =>
  path.root === 'stm' && path.keys[0] === 'old' ? { ...path, keys: path.keys.with(0, name) } : undefined;

test('a path is rewritten wherever it is read, and nothing else is touched, even in a half-typed expression', () => {
  expect(
    rewritePaths({ expression: `stm["old"].a>1  and "stm.old" in stm.older or stm.old ==` }, renameTo('new key')),
  ).toEqual({
    expression: `stm['new key'].a>1  and "stm.old" in stm.older or stm['new key'] ==`,
  });
});

test('rules keep what they hold besides the field, and an untouched check is the same object', () => {
  const check = { rules: { any: [{ all: [{ field: 'stm.old.a', op: 'exists', note: 'kept' }] }], note: 'too' } };
  expect(rewritePaths(check, renameTo('b'))).toEqual({
    rules: { any: [{ all: [{ field: 'stm.b.a', op: 'exists', note: 'kept' }] }], note: 'too' },
  });
  expect(rewritePaths(check, () => undefined)).toBe(check);
});

test.each([
  ['b', '{{ b.a? }} {{stm.b}} {{input.old}}'],
  ['input', '{{ stm.input.a? }} {{stm.input}} {{input.old}}'],
  ['a b', "{{ stm['a b'].a? }} {{stm['a b']}} {{input.old}}"],
])('a template keeps its short form where %s allows it', (name, rewritten) => {
  expect(rewriteTemplate('{{ old.a? }} {{stm.old}} {{input.old}}', renameTo(name))).toBe(rewritten);
});

test('a text is rewritten knowing what it is compared with', () => {
  const change = (text, against) =>
    text === '##A##' && against.every(({ keys }) => keys[0] === 'old') ? '##B##' : undefined;
  expect(
    rewriteTexts({ expression: "'##A##' in trim(stm.old) or '##A##' in stm.other or stm.old in ['##A##']" }, change),
  ).toEqual({
    expression: "'##B##' in trim(stm.old) or '##A##' in stm.other or stm.old in ['##B##']",
  });
  const rule = (value) => ({ rules: { all: [{ field: 'stm.old', op: 'contains_any', value }] } });
  expect(rewriteTexts(rule(['##A##', 1]), change)).toEqual(rule(['##B##', 1]));
});
