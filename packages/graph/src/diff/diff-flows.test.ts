import { expect, test } from 'vitest';
import { applyEdits } from '../edits/apply.ts';
import { diffFlows } from './diff-flows.ts';

const over = (value) => ({ field: 'input.amount', op: 'greater_than', value });
const usd = { field: 'input.currency', op: 'equals', value: 'USD' };
const flow = {
  formatVersion: 1,
  name: 'Refunds',
  agents: [{ id: 'clerk', name: 'Clerk' }],
  steps: [
    { id: 'large', type: 'condition', name: 'Large', when: { rules: { all: [usd, over(500)] } } },
    { id: 'pick', type: 'route', name: 'Pick', position: { x: 0, y: 0 } },
    {
      id: 'write',
      type: 'task',
      name: 'Write',
      markers: ['##A##'],
      instructions: `${'Be kind. '.repeat(30)}Refund 5 USD.`,
    },
    { id: 'send', type: 'action', name: 'Send', args: { note: '', order: { rush: false } } },
    {
      id: 'ask',
      type: 'review',
      name: 'Ask',
      path: [{ if: { expression: 'input.amount > 9' }, then: [{ reviewers: ['a@example.com'] }] }],
    },
  ],
  connections: [
    { id: 'yes', from: 'large', to: 'pick', exit: 'yes' },
    { id: 'one', from: 'pick', to: 'write', when: { expression: 'input.n < 1' } },
    { id: 'two', from: 'pick', to: 'send', when: { question: 'Is it urgent?' } },
  ],
};
const change = (id, place, value) => ({ type: 'change', id, place, value });
const textsAfter = (...edits) => diffFlows(flow, applyEdits(flow, edits)).map(({ text }) => text);

test('each changed line of code is named, however far apart', () => {
  const coding = (...lines) => ({ ...flow, steps: [{ id: 'sum', type: 'code', code: lines.join('\n') }] });
  const told = (...lines) => diffFlows(coding('a = 1;', 'b();', 'c();', 'return a;'), coding(...lines))[0]?.text;
  expect(told('a = 2;', '  b();', 'c();', 'c();', 'return a;')).toContain(
    'the code lost line 1 “a = 1;”, and gained line 1 “a = 2;”, line 4 “c();”.',
  );
  expect(told('a = 1;', 'c();', 'b();', 'return a;')).toContain('the code went from');
});

test('a changed limit is named with both values, at its step', () => {
  expect(diffFlows(flow, applyEdits(flow, [change('large', ['when', 'rules', 'all', 1, 'value'], 300)]))).toEqual([
    {
      kind: 'changed',
      at: 'large',
      text: 'In the Condition step "Large", the limit went from 500 to 300 (now: amount is over 300).',
    },
  ]);
});

test('a step is called what the canvas calls it', () => {
  const policy = { ...flow, steps: [{ id: 'request', type: 'trigger', kind: 'request' }, ...flow.steps] };
  const edits = [
    change('large', ['name'], 'Big'),
    { type: 'addStep', step: { id: 'no', type: 'end', outcome: 'deny' } },
  ];
  expect(diffFlows(policy, applyEdits(policy, edits)).map(({ text }) => text)).toEqual([
    expect.stringContaining('In the Branch step "Big"'),
    'Added the Outcome step "no".',
  ]);
});

test.each([
  ['a move', change('pick', ['position'], { x: 90, y: 10 })],
  ['a pinned end', change('one', ['anchors'], { from: 'left' })],
  ['another spelling', change('one', ['when'], { expression: '(input.n<1.0)' })],
  [
    'rules as an expression',
    change('large', ['when'], { expression: "input.currency == 'USD' and input.amount > 500" }),
  ],
  ['an empty field', change('one', ['routing'], { transfer: false })],
  ['an order that no run can tell', { type: 'reorder', id: 'write' }],
  ['a copy', { type: 'replaceFlow', flow: structuredClone(flow) }],
])('%s is no change', (_, edit) => {
  expect(textsAfter(edit)).toEqual([]);
});

test.each([
  [change('large', ['when', 'rules', 'all'], [over(500)]), '“currency is "USD"” is no longer needed'],
  [change('one', ['when'], { expression: 'input.n < 1 or input.vip == true' }), '“vip is true” now passes too'],
  [change('one', ['when'], { expression: 'input.n <= 1' }), 'the check “n is under 1” became “n is at most 1”'],
  [change('large', ['when', 'rules'], { any: [usd, over(500)] }), 'became “currency is "USD" or amount is over 500”'],
  [change('one', ['when']), 'the condition was removed (it was: n is under 1)'],
  [change('one', ['when'], { expression: 'input.n <' }), 'the condition went from “n is under 1” to “input.n <”'],
  [change('two', ['when', 'question'], 'Is it late?'), 'the question went from "Is it urgent?" to "Is it late?"'],
  [change('two', ['back', 'when'], { result: 'failure' }), "the backward path's condition is new: the tool fails"],
  [change('two', ['to'], 'ask'), 'the target went from "send" to "ask"'],
  [change('two', ['routing', 'delegate'], true), 'delegation was turned on'],
  [change('write', ['markers'], ['##A##', '##B##']), 'the markers gained "##B##"'],
  [change('write', ['instructions'], `${'Be kind. '.repeat(30)}Refund 9 USD.`), 'Refund 5 USD." to "…'],
  [change('write', ['x-owner'], 'ann'), 'the x-owner was set to "ann"'],
  [change('send', ['args', 'note']), 'the argument note was removed (it was "")'],
  [change('send', ['args', 'order', 'rush'], true), 'the argument order.rush went from false to true'],
  [change('ask', ['path', 0, 'if'], { expression: 'input.amount > 7' }), 'the limit went from 9 to 7'],
  [change('ask', ['path', 0, 'then', 0, 'reviewers'], []), 'lost "a@example.com"'],
  [{ type: 'changeFlow', place: ['settings', 'maxLoopSteps'], value: 5 }, 'The loop cap was set to 5.'],
  [
    { type: 'changeFlow', place: ['inputs', 'n'], value: { type: 'number' } },
    'The input n was set to {"type": "number"}.',
  ],
  [{ type: 'changeFlow', place: ['tests'], value: [{ name: 'Small' }] }, 'Added the test "Small".'],
  [
    { type: 'changeAgent', id: 'clerk', place: ['model'], value: 'big' },
    'In the agent "Clerk", the model was set to "big".',
  ],
  [{ type: 'changeFlow', place: ['settings', 'temperature'], value: 0 }, 'The temperature was set to 0.'],
  [{ type: 'changeAgent', id: 'clerk', place: ['maxTokens'], value: 90 }, 'the length limit was set to 90'],
  [{ type: 'reorder', id: 'two', before: 'one' }, '"Pick" now tries "Send" before "Write".'],
  [{ type: 'reorder', id: 'pick', before: 'large' }, 'A run now starts at "Pick", not at "Large".'],
])('%j is told in words', (edit, words) => {
  expect(textsAfter(edit)).toEqual([expect.stringContaining(words)]);
});

test('a step comes and goes with its connections', () => {
  const without = applyEdits(flow, [{ type: 'remove', ids: ['send'] }]);
  expect(diffFlows(flow, without)).toEqual([
    { kind: 'removed', at: 'send', text: 'Removed the Action step "Send".' },
    { kind: 'removed', at: 'two', text: 'Removed the connection from "Pick" to "Send".' },
  ]);
  expect(diffFlows(without, flow)).toEqual([
    { kind: 'added', at: 'send', text: 'Added the Action step "Send".' },
    { kind: 'added', at: 'two', text: 'Added the connection from "Pick" to "Send", on the condition: Is it urgent?' },
  ]);
});

test('in an unwired flow the order of the steps is a change', () => {
  const line = (...ids) => ({ formatVersion: 1, name: 'Line', steps: ids.map((id) => ({ id, type: 'task' })) });
  expect(diffFlows(line('a', 'b', 'c'), line('a', 'c', 'b'))).toEqual([
    { kind: 'changed', at: 'c', text: '"c" now runs before "b".' },
  ]);
});

test('a backward path’s message and repeat limit are named', () => {
  const withBack = (back) => applyEdits(flow, [change('one', ['back'], back)]);
  const [before, after] = [withBack({ message: 'Not found.', maxRepeats: 2 }), withBack({ message: 'Try again.' })];
  expect(diffFlows(before, after).map(({ text }) => text)).toEqual([
    'In the connection from "Pick" to "Write", the backward path\'s message went from "Not found." to "Try again.".',
    'In the connection from "Pick" to "Write", the backward path\'s repeat limit was removed (it was 2).',
  ]);
});

test('a nested declaration is named by its path', () => {
  const rows = (fields) => ({ rows: { type: 'list', items: { type: 'object', fields } } });
  const told = (step, later) =>
    diffFlows(...[step, later].map((own) => ({ ...flow, steps: [{ id: 'sum', type: 'code', ...own }] }))).map(
      ({ text }) => text.replace('In the Code step "sum", ', ''),
    );
  const after = rows({ items: { type: 'number', required: true }, b: { type: 'text' } });
  expect(told({ fields: rows({ items: { type: 'text' } }) }, { fields: after })).toEqual([
    'the type of the field rows[].items went from "text" to "number".',
    '“required” for the field rows[].items was turned on.',
    expect.stringContaining('the field rows[].b was set to'),
  ]);
  expect(told({ inputs: { a: { items: 1 } } }, { inputs: { a: { items: 2 } } })).toEqual([
    'the input a.items went from 1 to 2.',
  ]);
});

test('a respaced formula is no change, but the spaces in its texts and round it count', () => {
  const holding = (text, over = 'input.a+input.b', name = '') => ({
    ...flow,
    outputs: { sum: text },
    steps: [{ id: 'all', type: 'each', name, over, collect: { list: [text] } }],
  });
  const before = holding("{{=input.n+1}} {{= 'a b' }} {{x}}");
  expect(diffFlows(before, holding("{{= input.n + 1 }} {{='a b'}} {{ x }}", 'input.a + input.b'))).toEqual([]);
  for (const text of [
    "{{=input.n+1}} {{= 'a  b' }} {{x}}",
    "{{=input.n+1}}{{= 'a b' }} {{x}}",
    "{{=input.n+1}} {{= 'a b' }} {{x?}}",
  ])
    expect(diffFlows(before, holding(text))).toHaveLength(2);
  expect(diffFlows(holding('', '', '{{=1}}'), holding('', '', '{{= 1 }}'))).toHaveLength(1);
});

test('a tool that is renamed is told by both of its names', () => {
  const serving = (id) => ({ formatVersion: 1, name: 'A', steps: [{ id, type: 'trigger', kind: 'tool', name: 'In' }] });
  expect(diffFlows(serving('quote'), serving('price')).map(({ text }) => text)).toEqual([
    'Removed the Tool trigger step "In" (the tool quote).',
    'Added the Tool trigger step "In" (the tool price).',
  ]);
});
