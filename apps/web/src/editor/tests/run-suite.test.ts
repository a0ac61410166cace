import { type Flow, readFlow } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { runSuite } from './run-suite.ts';

const limited = (limit: number): Flow =>
  readFlow(`
formatVersion: 1
name: Limit
steps:
  - { id: check, type: condition, when: { expression: input.amount > ${limit} } }
  - { id: big, type: set, values: { size: big, other: 1 } }
  - { id: small, type: set, values: { size: small, other: 2 } }
connections:
  - { id: over, from: check, to: big, exit: 'yes' }
  - { id: under, from: check, to: small, exit: 'no' }
tests:
  - name: 400 is small
    input: { amount: 400 }
    expect: { visited: [small], skipped: [big], stm: { size: small }, owner: finance }
`);

test('a passing test covers its path, and has nothing to accept', async () => {
  const { results, coverage } = await runSuite(limited(500), new Map());
  expect(results).toMatchObject([{ passed: true, ran: ['check', 'small'], accepted: undefined }]);
  expect(coverage).toEqual({ covered: 1, total: 2, missing: ['over'] });
});

test('accepting the new path makes the test pass, and it watches what it watched before', async () => {
  const flow = limited(300);
  const [failed] = (await runSuite(flow, new Map())).results;
  expect(failed?.leftPathAt).toMatchObject({ id: 'check', verdict: 'true' });
  expect(failed?.accepted).toEqual({
    ran: ['check', 'big'],
    status: 'completed',
    stm: { size: 'big' },
    owner: 'finance',
  });
  const tests = flow.tests?.map((it) => ({ ...it, expect: failed?.accepted }));
  expect((await runSuite({ ...flow, tests }, new Map())).results).toMatchObject([{ passed: true }]);
});

test('a flow that cannot run fails its tests with the cause, and offers no path', async () => {
  const flow: Flow = {
    formatVersion: 1,
    name: 'A',
    steps: [{ id: 'a', type: 'flow', flow: 'a' }],
    tests: [{ name: 'T' }],
  };
  expect((await runSuite(flow, new Map([['a', flow]]))).results).toMatchObject([
    { passed: false, failures: [expect.stringContaining('circle')], accepted: undefined },
  ]);
});

test('a new path can be accepted only once the script answers each of its steps and questions', async () => {
  const resultWith = async (replies) =>
    (
      await runSuite(
        sketch(
          { a: {}, added: {}, b: { type: 'end' } },
          { 'a>added': null, 'added>b': { when: { question: 'Fine?' } } },
          {
            tests: [{ name: 'T', replies: { a: ['Hi'], ...replies }, expect: { ran: ['a', 'b'] } }],
          },
        ),
        new Map(),
      )
    ).results[0];
  expect(await resultWith({ 'added>b': [true] })).toMatchObject({ unanswered: ['added'], accepted: undefined });
  expect(await resultWith({ added: ['Ho'] })).toMatchObject({ unanswered: ['added>b'], accepted: undefined });
  expect((await resultWith({ added: ['Ho'], 'added>b': [true] })).accepted.ran).toEqual(['a', 'added', 'b']);
});
