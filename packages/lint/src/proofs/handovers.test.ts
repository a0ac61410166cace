import { compileFlow, coverageOf, runTest } from '@signalbox/engine';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { generateTests, proveFlow } from './index.ts';

const desk = (message: string) =>
  sketch(
    {
      person: { type: 'handover' },
      note: { type: 'set', values: { said: '{{previous}}' } },
      urgent: { type: 'end' },
      sorry: { type: 'end', message },
    },
    {
      'person>note': { exit: 'returned' },
      'person>urgent': { exit: 'returned', when: { expression: "previous == 'urgent'" } },
      'person>sorry': { exit: 'unanswered' },
    },
  );

test('a Hand over is proved, and the tests that are made for it take every exit', () => {
  const flow = desk('Sorry.');
  expect(proveFlow(flow)).toMatchObject({ problems: [], notProved: [] });
  const results = generateTests(flow).tests.map((each) => runTest(compileFlow(flow), each));
  expect(results.flatMap(({ failures }) => failures)).toEqual([]);
  expect(coverageOf(flow, results).missing).toEqual([]);
});

test('there is no note when nobody came', () => {
  const flow = desk('Sorry.');
  Object.assign(flow.connections?.[2] ?? {}, { when: { expression: "previous == 'urgent'" } });
  expect(proveFlow(flow).problems).toContainEqual(expect.objectContaining({ rule: 'never-true', at: 'person>sorry' }));
});
