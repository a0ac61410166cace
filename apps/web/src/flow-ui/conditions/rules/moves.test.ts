import { describeCheck, isRule, membersOf } from '@signalbox/conditions';
import { valueAt } from '@signalbox/graph';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { beside, moveMember, numberOf, stepMember } from './moves.ts';

const rule = (name) => ({ field: `input.${name}`, op: 'exists' });
const fieldsOf = (rules) => membersOf(rules).flatMap(({ member }) => (isRule(member) ? member.field : []));

const { group } = fc.letrec((tie) => ({
  group: fc
    .tuple(fc.constantFrom('all', 'any'), fc.array(tie('member'), { maxLength: 4 }))
    .map(([mode, members]) => ({ [mode]: members })),
  member: fc.oneof(
    { maxDepth: 3 },
    fc.nat(999).map((n) => rule(`f${n}`)),
    tie('group'),
  ),
}));
const rowsOf = (rules) =>
  membersOf(rules)
    .slice(1)
    .map(({ place }) => place);
const pick = (list, n) => list[n % list.length];
const filled = group.filter((rules) => rowsOf(rules).length > 0);

test('the down arrow takes a rule past its neighbours, through a group and out of it', () => {
  let at = { rules: { all: [rule('a'), rule('b'), { any: [rule('c')] }] }, place: ['all', 0] };
  const seen = [];
  for (at = stepMember(at.rules, at.place, 1); at; at = stepMember(at.rules, at.place, 1)) {
    seen.push(`${numberOf(at.place)}: ${describeCheck(at).replaceAll(' exists', '')}`);
  }
  expect(seen).toEqual(['2: b and a and c', '2.1: b and (a or c)', '2.2: b and (c or a)', '3: b and c and a']);
});

test('a step one way and a step back leave the rules as they were', () => {
  const property = fc.property(filled, fc.nat(), fc.constantFrom(-1, 1), (rules, n, direction) => {
    const place = pick(rowsOf(rules), n);
    const moved = stepMember(rules, place, direction);
    fc.pre(moved !== undefined);
    expect(stepMember(moved.rules, moved.place, -direction)).toEqual({ rules, place });
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('no drop loses or repeats a rule, even one of a group on itself', () => {
  const property = fc.property(filled, fc.nat(), fc.nat(), fc.nat(1), (rules, n, m, half) => {
    const from = pick(rowsOf(rules), n);
    const moved = moveMember(rules, from, beside(pick(rowsOf(rules), m), half)) ?? { rules, place: from };
    expect(fieldsOf(moved.rules).sort()).toEqual(fieldsOf(rules).sort());
    expect(valueAt(moved.rules, moved.place)).toBe(valueAt(rules, from));
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});
