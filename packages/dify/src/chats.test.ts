import { isPlaceholder, writeYaml } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { importDifyApp } from './import-app.ts';
import {
  answer,
  assign,
  check,
  code,
  ifElse,
  imported,
  jinja,
  llm,
  problemsOf,
  rehearse,
  start,
} from './testing/apps.ts';

const chatflow = (nodes, edges, rest) => imported({ go: start(), ...nodes }, edges, { mode: 'advanced-chat', ...rest });

function talk(app, messages, replies = {}, input = {}) {
  expect(problemsOf(app)).toEqual([]);
  return rehearse(app, { messages, replies, input });
}

test('a chatflow runs for each message, and keeps only its conversation variables', async () => {
  const app = chatflow(
    {
      test: ifElse({ true: check('sys.query', 'start with', '+') }),
      add: assign(['conversation.list', 'append', 'sys.query']),
      added: jinja('Added'),
      other: jinja('Kept'),
      first: {
        type: 'variable-aggregator',
        variables: [
          ['added', 'output'],
          ['other', 'output'],
        ],
      },
      tell: answer('{{#sys.dialogue_count#}} {{#first.output#}}\n'),
      show: answer('{{#conversation.list#}}'),
    },
    'go>test:true>add>added>first>tell>show test:false>other>first',
    {
      features: { opening_statement: 'Hello {{x}}' },
      conversation_variables: [{ name: 'list', value_type: 'array[string]', value: [] }],
    },
  );
  const { said, status } = await talk(app, ['+a', 'b', '+c']);
  expect(said).toEqual(['Hello {{x}}', '1 Added\n- +a', '2 Kept\n- +a', '3 Added\n- +a\n- +c']);
  expect(status).toBe('waiting');
});

test('a file from before Dify 1.9 counts messages from 0', async () => {
  const app = chatflow({ tell: answer('{{#sys.dialogue_count#}}') }, 'go>tell', { version: '0.1.5' });
  expect((await talk(app, ['a', 'b'])).said).toEqual(['0', '1']);
});

test('answers side by side are all said, and none again for the next message', async () => {
  const nodes = {
    slow: llm('x'),
    a: answer('{{#slow.text#}}'),
    test: ifElse({ true: check('sys.query', 'is', 'b') }),
    b: answer('B'),
  };
  const app = chatflow(nodes, 'go>slow>a go>test:true>b');
  expect((await talk(app, ['b', 'c'], { slow: [{ text: 'A', delayMs: 50 }] })).said).toEqual(['AB', 'A']);
});

test('the analyser finds a message that gets no answer, after which the chat goes on', async () => {
  const app = chatflow({ test: ifElse({ true: check('sys.query', 'is', 'a') }), a: answer('A') }, 'go>test:true>a');
  expect(problemsOf(app)).toEqual(['maybe-missing at go']);
  const { said } = await rehearse(app, { messages: ['a', 'b', 'a'] });
  expect(said.filter((text) => text === 'A')).toHaveLength(2);
});

test('a model with memory is shown its window of turns', async () => {
  const ask = { ...llm(''), memory: { window: { enabled: true, size: 1 } } };
  const app = chatflow({ ask, tell: answer('{{#ask.text#}}') }, 'go>ask>tell');
  const { prompts } = await talk(app, ['a', 'b', 'c'], { ask: ['A', 'B', 'C'] });
  expect(prompts.map(({ messages }) => messages[0].text.trim())).toEqual([
    'a',
    'The conversation so far:\nUser: a\nAssistant: A\n\nb',
    'The conversation so far:\nUser: b\nAssistant: B\n\nc',
  ]);
});

test("a message's file is that message's alone", async () => {
  const nodes = {
    test: ifElse({ true: check('sys.files', 'not empty') }),
    yes: answer('{{#sys.files#}}'),
    no: answer('None'),
  };
  const app = chatflow(nodes, 'go>test:true>yes test:false>no', { features: { file_upload: { enabled: true } } });
  const file = { name: 'a.png', type: 'image/png', size: 1 };
  expect((await talk(app, [{ text: 'a', file }, 'b'])).said).toEqual(['a.png', 'None']);
});

test('an iteration answers and changes a variable for each item, afresh for each message', async () => {
  const app = chatflow(
    {
      give: code({ v: 'array[string]' }),
      all: {
        type: 'iteration',
        iterator_selector: ['give', 'v'],
        output_selector: ['all', 'index'],
        start_node_id: 'first',
      },
      first: { type: 'iteration-start', in: 'all' },
      count: { ...assign(['conversation.n', '+=', 1]), in: 'all' },
      a: { ...answer('{{#all.item#}}'), in: 'all' },
      b: { ...answer(','), in: 'all' },
      tell: answer('{{#conversation.n#}}\n{{#all.output#}}'),
    },
    'go>give>all>tell first>count>a count>b',
    { conversation_variables: [{ name: 'n', value_type: 'integer', value: 0 }] },
  );
  const give = [{ result: { v: ['x', 'y'] } }, { result: { v: ['z'] } }];
  expect((await talk(app, ['a', 'b'], { give })).said).toEqual(['x,y,2\n- 0\n- 1', 'z,3\n- 0']);
});

test.each([
  [[['conversation.l', 'remove-first']], '[2,3]'],
  [
    [
      ['conversation.l', 'remove-last'],
      ['conversation.l', 'extend', 'conversation.l'],
    ],
    '[1,2,1,2]',
  ],
  [[['conversation.l', 'clear']], '[]'],
  [[['conversation.l', 'append', 'go.none']], '[1,2,3]'],
  [
    [
      ['conversation.n', 'set', 9],
      ['conversation.n', '-=', 1],
      ['conversation.n', '/=', 2],
      ['conversation.l', 'append', 'conversation.n'],
    ],
    '[1,2,3,4]',
  ],
])('the changes %j give %s', async (changes, list) => {
  const conversation_variables = [
    { name: 'l', value_type: 'array[number]', value: [1, 2, 3] },
    { name: 'n', value_type: 'number', value: 0 },
  ];
  const nodes = {
    go: start({ none: 'number?' }),
    change: assign(...changes),
    t: jinja('{{ l }}', { l: 'conversation.l' }),
    tell: answer('{{#t.output#}}'),
  };
  expect((await talk(chatflow(nodes, 'go>change>t>tell', { conversation_variables }), ['a'])).said).toEqual([list]);
});

test('an agent node is a Task, after a placeholder for its plugins', async () => {
  const constant = (value) => ({ type: 'constant', value });
  const agent_parameters = {
    instruction: constant('Be brief.'),
    query: constant('{{#sys.query#}}'),
    tools: constant([{ provider_name: 'langgenius/time/time', tool_name: 'now' }]),
  };
  const app = chatflow(
    { act: { type: 'agent', agent_strategy_name: 'ReAct', agent_parameters }, tell: answer('{{#act.text#}}') },
    'go>act>tell',
  );
  const { said, prompts } = await talk(app, ['When?'], { act: ['Now'] });
  expect([said, prompts[0].messages[0].text]).toEqual([['Now'], 'When?']);
  expect(app.flow.steps.filter(isPlaceholder)).toMatchObject([{ reason: expect.stringContaining('time.now') }]);
  expect(app.report.left).toMatchObject([{ node: 'act', message: expect.stringContaining('time.now') }]);
});

const basicApp = (mode, tools = []) =>
  importDifyApp(
    writeYaml({
      app: { mode, name: 'Tutor' },
      model_config: {
        model: { provider: 'openai', name: 'm', completion_params: { temperature: 0.2, stop: [] } },
        agent_mode: { tools },
        pre_prompt: 'Teach {{topic}}{{level}}, and keep {{other}}.',
        user_input_form: [
          { select: { variable: 'topic', required: true, options: ['art'] } },
          { paragraph: { variable: 'level' } },
        ],
      },
    }),
  );

test.each(['chat', 'agent-chat'])('a %s app waits for the user, and answers each message', async (mode) => {
  const { said, prompts } = await talk(basicApp(mode), ['a', 'b'], { chat: ['A', 'B'] }, { topic: 'art' });
  expect(said).toEqual(['A', 'B']);
  expect(prompts[0]).toMatchObject({
    system: expect.stringContaining('Teach art, and keep {{other}}.'),
    agent: { temperature: 0.2 },
  });
});

test("an agent app's plugins are a placeholder, with which it can be rehearsed", async () => {
  const app = basicApp('agent-chat', [{ provider_name: 'time', tool_name: 'now' }]);
  expect(app.flow.steps.filter(isPlaceholder)).toMatchObject([{ reason: expect.stringContaining('time.now') }]);
  expect((await talk(app, ['a', 'b'], { chat: ['A', 'B'] }, { topic: 'art' })).said).toEqual(['A', 'B']);
});

test('a text generator gives its text', async () => {
  const { result } = await rehearse(basicApp('completion'), { input: { topic: 'art' }, replies: { generate: ['A'] } });
  expect(result).toEqual({ text: 'A' });
});
