import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { decodeText } from './decode.ts';
import { linesOfIds } from './lines.ts';
import { checkFlow, readFlow, readScript } from './read.ts';
import { writeFlow } from './write.ts';

const yaml = `formatVersion: 1
name: Überweisung 支払い
steps:
  - id: first
    type: join
  - type: task
    id: second
    instructions: |
      One line.
      Another.
connections:
  - { id: between, from: first, to: second }
`;
const flow = readFlow(yaml);
const json = writeFlow(flow, 'json');
const withExtra = (extra: string) => `{"formatVersion":1,"name":"x","steps":[],"extra":${extra}}`;
const yamlWithExtra = (extra: string) => `formatVersion: 1\nname: x\nsteps: []\nextra: ${extra}`;

test.each([
  ['a byte order mark', `\uFEFF${yaml}`],
  ['a byte order mark before JSON', `\uFEFF${json}`],
  ['CRLF', yaml.replaceAll('\n', '\r\n')],
  ['JSON with CRLF and tabs', `\uFEFF${JSON.stringify(flow, null, '\t').replaceAll('\n', '\r\n')}`],
  ['comments and document marks', `# A flow\n---\n${yaml.replace('join', 'join # here')}---\n`],
])('a file with %s reads as the clean one does', (_, text) => {
  expect(readFlow(text)).toEqual(flow);
});

test('UTF-16 with a byte order mark reads as UTF-8 does, and a legacy encoding is refused', () => {
  const littleEndian = () => Buffer.from(`\uFEFF${yaml}`, 'utf16le');
  for (const bytes of [Buffer.from(yaml), littleEndian(), littleEndian().swap16()])
    expect(decodeText(bytes)).toBe(yaml);
  expect(() => decodeText(Buffer.from('name: Müller', 'latin1'))).toThrow('Save the file as UTF-8');
});

test('a comment in JSON is refused, and never swallows the key after it', () => {
  expect(() => readFlow(json.replace('"connections"', '// Why\n"connections"'))).toThrow(/^Line \d+: JSON can't hold/);
  expect(() => readScript('/* Why */\n{}')).toThrow("Line 1: JSON can't hold a comment");
  expect(readScript('{"input": {"a": "b // c", "d": https://e.example},}').input).toEqual({
    a: 'b // c',
    d: 'https://e.example',
  });
});

test('whatever a flow holds survives an export in either format', () => {
  const key = fc.oneof(fc.constantFrom('__proto__', '<<', 'null', '1', 'on', ''), fc.string({ unit: 'binary' }));
  const value = fc.oneof(fc.jsonValue({ stringUnit: 'binary' }), fc.constantFrom('no', '1e3', '2026-01-01', ' a\n\n'));
  fc.assert(
    fc.property(fc.array(fc.tuple(key, value)), fc.constantFrom('json', 'yaml'), (entries, format) => {
      const stored = withExtra(JSON.stringify(Object.fromEntries(entries)));
      expect(JSON.stringify(readFlow(writeFlow(JSON.parse(stored), format)))).toBe(stored);
    }),
    { seed: 1 },
  );
});

test('anchors and merges are filled in, and an empty script is one with no replies', () => {
  const { steps } = readFlow('formatVersion: 1\nname: x\nsteps:\n- &a {id: a, type: join}\n- {<<: *a, id: b}');
  expect(steps[1]).toEqual({ id: 'b', type: 'join' });
  expect(readScript('# Nothing yet\n')).toEqual({});
});

test.each([
  [yaml.replace('    type: join', '   type: join'), /^Line 5, column 4: .*indentation/],
  [yaml.replace('from: first', 'from: [3]'), /^Line 12: connections\[0\]\.from: /],
  [yaml.replace('    id: second\n', ''), /^Line 6: steps\[1\]\.id: /],
  [json.replace('"first",', '"first"'), /^Line 7, column 7: missed comma/],
  [json.replace('"first",', '"first,'), /^Line 7, column 8: /],
  [`${yaml}description: "Cut\n  short`, /^Line 14, .*within a double quoted/],
  [json.replace('"id": "second"', '"id": 2'), /^Line 11: steps\[1\]\.id: /],
  [yaml.replace('formatVersion: 1', 'formatVersion: 2'), /Upgrade Signalbox/],
  [`${yaml}---\n${yaml}`, /several YAML documents/],
  ['', /This is not a flow/],
])('a broken file gets its line and cause (%#)', (text, message) => {
  expect(() => readFlow(text)).toThrow(message);
});

test('steps and connections are found by id', () => {
  expect(Object.fromEntries(linesOfIds(yaml))).toEqual({ first: 4, second: 6, between: 12 });
  expect(Object.fromEntries(linesOfIds(json))).toEqual({ first: 5, second: 9, between: 16 });
});

describe('limits', () => {
  const nested = (levels: number) => `${'['.repeat(levels)}0${']'.repeat(levels)}`;
  const zeros = (count: number) => `[${Array(count).fill(0)}]`;
  const aliases = (count: number, value = '0') => `[&a ${value}${',*a'.repeat(count)}]`;

  test.each([withExtra, yamlWithExtra])('nesting is allowed up to its limit (%#)', (wrap) => {
    readFlow(wrap(nested(LIMITS.nesting - 1)));
    for (const levels of [LIMITS.nesting, 100_000]) {
      expect(() => readFlow(wrap(nested(levels)))).toThrow('128 levels of nesting');
    }
  });

  test('values are allowed up to their limit', () => {
    readFlow(withExtra(zeros(LIMITS.values - 4)));
    const over = zeros(LIMITS.values - 3);
    expect(() => readFlow(withExtra(over))).toThrow('300,000 values');
    expect(() => readFlow(yamlWithExtra(over))).toThrow('300,000 values');
    expect(() => checkFlow(JSON.parse(withExtra(over)))).toThrow('300,000 values');
  });

  test('placeholders and expressions are counted over the whole flow', () => {
    const withSteps = (...steps) => checkFlow({ formatVersion: 1, name: 'x', steps });
    const filling = (count: number) => ({ id: 'a', type: 'set', values: { a: '{{a}}'.repeat(count) } });
    withSteps(filling(LIMITS.placeholders));
    expect(() => withSteps(filling(LIMITS.placeholders), filling(1))).toThrow('50,000 placeholders');

    const when = { expression: 'x'.repeat(LIMITS.expressionCharacters / 200) };
    const back = { when: { rules: { all: [{ field: 'stm.a', op: 'matches', value: when.expression }] } } };
    const withChecks = (count: number) =>
      checkFlow({ ...flow, connections: Array(count).fill({ id: 'c', from: 'a', to: 'b', when, back }) });
    withChecks(100);
    expect(() => withChecks(101)).toThrow('1,000,000 characters in all its expressions');
  });

  test('aliases are counted, and so is what they stand for', () => {
    readFlow(yamlWithExtra(aliases(LIMITS.yamlAliases)));
    expect(() => readFlow(yamlWithExtra(aliases(LIMITS.yamlAliases + 1)))).toThrow('1,000 YAML aliases');
    expect(() => readFlow(yamlWithExtra(aliases(900, zeros(900))))).toThrow('300,000 values');
    expect(() => readFlow(yamlWithExtra(aliases(900, 'x'.repeat(20_000))))).toThrow('10 MB');
    expect(() => readFlow(yamlWithExtra('&a [*a]'))).toThrow('levels of nesting');
  });
});

test.each([
  ['\tagent: b', 'Line 6, column 1: tab characters'],
  ['    instructions: Say this: hello', 'Line 6, column 27: '],
  ['    instructions: {{name}}', /^Line 6: .*Put a text that starts with \{\{ in quotes/],
  ['    instructions: "C:\\dir"', 'Line 6, column 23: unknown escape'],
  ['    cron: * * * * *', 'Line 6, column 12: '],
  ['    type: set', 'Line 6, column 5: duplicated mapping key'],
  ['    markers:\n      - ##A##', 'Line 7: steps[0].markers[0]: This is empty. It should be text. In YAML, a #'],
  ['    output: 5', 'Line 6: steps[0].output: It should be text, but is a number.'],
  ['  - type: set', 'Line 6: steps[1].id: This is missing'],
  ['  - type: sett', 'Line 6: steps[1].type: It should be one of trigger, task,'],
])('the slip %j gets its line and cause', (slip, message) => {
  const text = `formatVersion: 1\nname: A\nsteps:\n  - id: a\n    type: task\n${slip}\n    name: Last\n`;
  for (const ending of ['\n', '\r\n']) expect(() => readFlow(text.replaceAll('\n', ending))).toThrow(message);
});
