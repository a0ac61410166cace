import { readdirSync, readFileSync } from 'node:fs';
import { compileFlow, coverageOf, pathOf, runScript, runTest } from '@signalbox/engine';
import { readFlow } from '@signalbox/graph';
import { describe, expect, test } from 'vitest';
import { lintFlow } from '../lint-flow.ts';
import { generateTests, proveFlow } from './index.ts';

const FOLDER = new URL('../../../../examples/', import.meta.url);
const TOUR = 'broken-on-purpose.yaml';
const example = (file) => readFlow(readFileSync(new URL(file, FOLDER), 'utf8'));

describe.each(readdirSync(FOLDER).filter((file) => file.endsWith('.yaml') && file !== TOUR))('%s', (file) => {
  const flow = example(file);

  test('has no warning, and nothing left unproved', () => {
    const { problems, notProved } = proveFlow(flow);
    expect([...lintFlow(flow), ...problems].filter(({ severity }) => severity !== 'hint')).toEqual([]);
    expect(notProved).toEqual([]);
  });

  test.each([
    ['its own', () => flow.tests],
    ['generated', () => generateTests({ ...flow, tests: [] }).tests],
  ])('passes %s tests, which take every connection', (_, tests) => {
    const results = tests().map((each) => runTest(compileFlow(flow), each));
    expect(results.flatMap(({ failures }) => failures)).toEqual([]);
    expect(coverageOf(flow, results).missing).toEqual([]);
  });
});

test.each([
  ['Success', 'send_code'],
  ['**SUCCESS**: it is paid.', 'send_code'],
  ['Unsuccessful', 'send_apology'],
  ['No success: the card was declined.', 'send_apology'],
  [{ error: 'The model is down.' }, 'send_delay'],
])('booking support goes from the reply %j to %s', (reply, last) => {
  const flow = example('booking-support.yaml');
  const script = { input: flow.tests[0].input, replies: { look: [reply], apology: ['Sorry.'] } };
  expect(pathOf(runScript(compileFlow(flow), script)).ran.at(-1)).toBe(last);
});

test('the broken example shows each warning that takes a proof', () => {
  const rules = proveFlow(example(TOUR)).problems.map(({ rule }) => rule);
  expect(rules.sort()).toEqual(['always-true', 'endless-loop', 'gap', 'maybe-missing', 'never-true', 'shadowed']);
});
