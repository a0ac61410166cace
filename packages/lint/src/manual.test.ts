import { readFileSync } from 'node:fs';
import { compileCheck, compileTemplate, OPERATORS, scratchpadOf } from '@signalbox/conditions';
import { compileFlow, runTest } from '@signalbox/engine';
import { parseData, readFlow } from '@signalbox/graph';
import { describe, expect, test } from 'vitest';
import { lintFlow } from './lint-flow.ts';
import { RULES } from './problem.ts';
import { proveFlow } from './proofs/index.ts';

const page = (name) => readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), 'utf8');
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

describe('problems.md', () => {
  const entries = captures(page('problems'), /^### (\S+)$.*?^```diff\n(.*?)^```/gms);
  const rulesBrokenBy = (diff, leftOut) => {
    const lines = diff.split('\n').flatMap((line) => (line.startsWith(leftOut) ? [] : line.slice(1)));
    const flow = readFlow(['formatVersion: 1', 'name: Example', 'agents: [{ id: clerk }]', ...lines].join('\n'));
    return [...lintFlow(flow), ...proveFlow(flow).problems].map(({ rule }) => rule);
  };

  test('has an entry for every rule', () => {
    expect(entries.map(([rule]) => rule).sort()).toEqual(Object.keys(RULES).sort());
  });

  test.each(entries)('%s is found in the wrong example, and the right one is clean', (rule, diff) => {
    expect(rulesBrokenBy(diff, '+')).toContain(rule);
    expect(rulesBrokenBy(diff, '-').filter((left) => left === rule || RULES[left].severity !== 'hint')).toEqual([]);
  });
});

describe('conditions.md', () => {
  const text = page('conditions');
  const [{ input, stm }, rules] = captures(text, /^```yaml\n(.*?)^```/gms).map(([yaml]) => parseData(yaml));
  const scope = { input, previous: undefined, stm: scratchpadOf(stm) };

  test.each(captures(text, /^\| `([^`]+)` \| (true|false|undecided) \|/gm))('%s is %s', (expression, verdict) => {
    expect(compileCheck({ expression }).verdict(scope)).toBe(verdict);
  });

  test.each(captures(text, /^\| `([^`]*\{\{[^`]+)` \| `([^`]+)` \|/gm))('%s gives %s', (template, value) => {
    expect(compileTemplate(template).fill(scope).value).toEqual(JSON.parse(value));
  });

  test('its rules pass, and it lists every operator', () => {
    expect(compileCheck({ rules }).verdict(scope)).toBe('true');
    expect(Object.keys(OPERATORS).filter((op) => !text.includes(`\`${op}\``))).toEqual([]);
  });
});

test('the example in flow-file.md has no problem, and passes its test', () => {
  const [[yaml]] = captures(page('flow-file'), /^```yaml\n(.*?)^```/gms);
  const flow = readFlow(yaml);
  expect([...lintFlow(flow), ...proveFlow(flow).problems]).toEqual([]);
  expect(flow.tests.map((each) => runTest(compileFlow(flow), each).failures)).toEqual([[]]);
});
