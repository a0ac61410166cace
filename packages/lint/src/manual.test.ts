import { readdirSync, readFileSync } from 'node:fs';
import {
  compileCheck,
  compileFormula,
  compileTemplate,
  FUNCTIONS,
  OPERATORS,
  scratchpadOf,
} from '@signalbox/conditions';
import { compileFlow, reportOf, runScript, runTestInSlices, toTheEnd } from '@signalbox/engine';
import { parseData, readFlow, readScript, stepSchema } from '@signalbox/graph';
import { nodeSandbox } from '@signalbox/sandbox/node';
import { DEFAULT_LIMITS } from '@signalbox/sandbox/sandbox';
import { describe, expect, test } from 'vitest';
import { lintFlow } from './lint-flow.ts';
import { RULES } from './problem.ts';
import { proveFlow } from './proofs/index.ts';
import { providerProblems } from './provider-problems.ts';
import { toolChecker } from './tool-problems.ts';
import { variableProblems } from './variable-problems.ts';

const root = new URL('../../../', import.meta.url);
const page = (name) => readFileSync(new URL(`docs/${name}.md`, root), 'utf8');
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

describe('problems.md', () => {
  const entries = captures(page('problems'), /^### (\S+)$.*?^```diff\n(.*?)^```/gms);
  const checkTools = toolChecker({
    tools: [{ name: 'http', inputSchema: { required: ['url'], properties: { url: {} } } }],
    servers: [],
  });
  const rulesBrokenBy = (rule, diff, leftOut) => {
    const lines = diff.split('\n').flatMap((line) => (line.startsWith(leftOut) ? [] : line.slice(1)));
    const flow = readFlow(['formatVersion: 1', 'name: Example', 'agents: [{ id: clerk }]', ...lines].join('\n'));
    const withTools = ['unknown-tool', 'missing-argument', 'unknown-argument'].includes(rule) ? checkTools(flow) : [];
    return [
      ...lintFlow(flow),
      ...withTools,
      ...providerProblems(flow, ['claude']),
      ...variableProblems(flow, ['SHOP_URL', 'REFUND_LIMIT']),
      ...proveFlow(flow).problems,
    ].map((problem) => problem.rule);
  };

  test('has an entry for every rule', () => {
    expect(entries.map(([rule]) => rule).sort()).toEqual(Object.keys(RULES).sort());
  });

  test.each(entries)('%s is found in the wrong example, and the right one is clean', (rule, diff) => {
    expect(rulesBrokenBy(rule, diff, '+')).toContain(rule);
    expect(rulesBrokenBy(rule, diff, '-').filter((left) => left === rule || RULES[left].severity !== 'hint')).toEqual(
      [],
    );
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

describe('formulas.md', () => {
  const text = page('formulas');
  const [{ input, stm }] = captures(text, /^```yaml\n(.*?)^```/gms).map(([yaml]) => parseData(yaml));
  const scope = { input, previous: undefined, stm: scratchpadOf(stm), now: Date.parse('2027-03-27T12:00:00Z') };

  test.each(captures(text, /^\| `([^`]+)` +\| (`[^`]+`|missing|an error) +\|/gm))('%s gives %s', (source, shown) => {
    const { value, error } = source.includes('{{=')
      ? compileTemplate(source).fill(scope)
      : compileFormula(source)(scope);
    expect(error ? 'an error' : (value ?? 'missing')).toEqual(
      shown.startsWith('`') ? JSON.parse(shown.slice(1, -1)) : shown,
    );
  });

  test('lists each function as it is declared', () => {
    const listed = captures(text.slice(text.indexOf('## Functions')), /^\| `([^`]+)` +\| (.+?) +\|$/gm);
    expect(listed.sort()).toEqual(
      Object.values(FUNCTIONS)
        .map(({ signature, description }) => [signature, description])
        .sort(),
    );
  });
});

test('flow-file.md has a row for each type of step, with all of its fields', () => {
  const rows = new Map(captures(page('flow-file'), /^\| `(\w+)` +\|([^|]*)\|/gm).reverse());
  const leftOut = stepSchema.options.flatMap(
    ({ shape: { id: _id, name: _name, position: _position, onFailure: _onFailure, parent: _parent, type, ...own } }) =>
      rows.has(type.value)
        ? Object.keys(own).filter((field) => !rows.get(type.value).includes(`\`${field}`))
        : [type.value],
  );
  expect(leftOut).toEqual([]);
});

describe('the YAML on the other pages', () => {
  const examples = readdirSync(new URL('docs', root))
    .filter((file) => file.endsWith('.md') && !['conditions.md', 'formulas.md'].includes(file))
    .flatMap((file) => captures(page(file.slice(0, -3)), /^```yaml\n(.*?)^```/gms).map(([yaml]) => [file, yaml]));
  const startingWith = (start) => examples.filter(([, yaml]) => yaml.startsWith(start));
  const [flows, steps, scripts] = ['formatVersion', '- ', 'input'].map(startingWith);
  const sandbox = nodeSandbox(DEFAULT_LIMITS);
  const problemsOf = (flow) => [...lintFlow(flow), ...proveFlow(flow).problems];

  test('is all run here', () => {
    expect([...flows, ...steps, ...scripts].sort()).toEqual(examples.sort());
  });

  test.each(flows)('the flow in %s has no problem, and passes its test', async (_, yaml) => {
    const flow = readFlow(yaml);
    expect(problemsOf(flow)).toEqual([]);
    const results = flow.tests.map((each) => toTheEnd(runTestInSlices(compileFlow(flow), each, sandbox.run)));
    expect((await Promise.all(results)).map(({ failures }) => failures)).toEqual([[]]);
  });

  test.each(steps)('the step in %s has no problem, and no field that its type lacks', (_, yaml) => {
    const flow = readFlow(`formatVersion: 1\nname: Example\nsteps:\n${yaml}`);
    expect(problemsOf(flow)).toEqual([]);
    const [step] = flow.steps;
    const { shape } = stepSchema.options.find((option) => option.shape.type.value === step.type);
    expect(Object.keys(shape)).toEqual(expect.arrayContaining(Object.keys(step)));
  });

  test.each(scripts)('the script in %s takes the contract example to the legal team', (_, yaml) => {
    const flow = readFlow(readFileSync(new URL('examples/contract-risk.yaml', root), 'utf8'));
    const { steps: ran } = reportOf(runScript(compileFlow(flow), readScript(yaml)));
    expect(ran).toMatchObject(['start', 'score', 'escalate', 'notify'].map((id) => ({ id, status: 'ok' })));
  });
});
