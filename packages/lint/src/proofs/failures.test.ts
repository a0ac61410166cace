import { compileFlow, pathOf, runTest } from '@signalbox/engine';
import { expect, test } from 'vitest';
import { sketch } from '../testing/sketch.ts';
import { generateTests, proveFlow } from './index.ts';

const call = (more) => ({ type: 'action', tool: 'call', ...more });
const claimsOf = (flow) => proveFlow(flow).problems.map(({ rule, at }) => `${rule} ${at}`);

test('stop leaves no failure ignored, also past a meeting, and a retry alone does', () => {
  const order = (book) =>
    sketch(
      { go: { type: 'trigger' }, book: call(book), pack: { type: 'set' }, meet: { type: 'join' }, tell: call() },
      { 'go>book': null, 'go>pack': null, 'book>meet': null, 'pack>meet': null, 'meet>tell': null },
    );
  expect(proveFlow(order({ onFailure: 'stop' }))).toMatchObject({ problems: [], notProved: [] });
  expect(claimsOf(order({ retry: {} }))).toEqual(['ignored-failure book']);
});

test('it follows previous through a Wait', () => {
  const flow = sketch(
    { a: { markers: ['##A##', '##B##'] }, rest: { type: 'wait', seconds: 5 }, b: {} },
    { 'a>rest': "'##A##' in previous", 'rest>b': "'##B##' in previous" },
  );
  expect(claimsOf(flow)).toEqual(['never-true rest>b']);
});

test("generated tests reach a check of a failure's status and body", () => {
  const flow = sketch(
    { look: call({ retry: {} }), why: { type: 'join' }, make: {} },
    {
      'look>why': { when: { result: 'failure' } },
      'why>make': "stm.look.errorStatus == 404 and stm.look.errorBody.code == 'gone'",
    },
  );
  const runs = generateTests(flow).tests.map((each) => runTest(compileFlow(flow), each));
  expect(runs.flatMap(({ events }) => pathOf(events).taken)).toContain('why>make');
});

test.each(['until', 'seconds'])('generated tests get past a Wait whose %s is an input', (field) => {
  const flow = sketch(
    { rest: { type: 'wait', [field]: '{{input.when}}' }, tell: { type: 'set' } },
    { 'rest>tell': null },
    { inputs: { when: { type: 'text', required: true } }, settings: { onFailure: 'stop' } },
  );
  expect(generateTests(flow).tests).toMatchObject([{ expect: { ran: ['rest', 'tell'], status: 'completed' } }]);
});
