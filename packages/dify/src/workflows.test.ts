import { nodeSandbox } from '@signalbox/sandbox/node';
import { DEFAULT_LIMITS } from '@signalbox/sandbox/sandbox';
import { describe, expect, test } from 'vitest';
import { assign, check, code, end, ifElse, imported, jinja, llm, problemsOf, rehearse, start } from './testing/apps.ts';

/** Rehearses an app that the analyser must find nothing in. */
function run(app, script = {}, runCode) {
  expect(problemsOf(app)).toEqual([]);
  return rehearse(app, script, runCode);
}
const giving = (v) => ({ replies: { give: [{ result: { v } }] } });
const stepOf = ({ flow }, wanted) => flow.steps.find(({ id }) => id === wanted);

test('branches meet once, an aggregator takes what ran, and an End gives null for the rest', async () => {
  const app = imported(
    {
      go: start({ n: 'number' }),
      test: ifElse({ big: check('go.n', '>', '9'), one: check('go.n', '=', '1') }),
      a: llm('A'),
      b: llm('B'),
      c: llm('C'),
      always: llm('D'),
      first: {
        type: 'variable-aggregator',
        variables: [
          ['c', 'text'],
          ['b', 'text'],
        ],
      },
      out: end({ first: 'first.output', a: 'a.text', always: 'always.text' }),
      other: end({ one: 'go.n' }),
    },
    'go>test:big>a>first test:big>b>first test:false>c>first>out go>always>out test:one>other',
  );
  const replies = { a: ['a'], b: ['b'], c: [{ text: 'c', delayMs: 50 }], always: ['d'] };
  const big = await run(app, { input: { n: 10 }, replies });
  expect(big.result).toEqual({ first: 'b', a: 'a', always: 'd' });
  expect(big.ran.filter((id) => id === 'out')).toHaveLength(1);
  expect((await rehearse(app, { input: { n: 2 }, replies })).result).toEqual({ first: 'c', a: null, always: 'd' });
  expect((await rehearse(app, { input: { n: 1 }, replies })).result).toEqual({
    one: 1,
    first: null,
    a: null,
    always: 'd',
  });
});

test('an output comes from whichever End has run', async () => {
  const nodes = {
    go: start({ n: 'number', s: 'paragraph' }),
    test: ifElse({ true: check('go.n', '>', '0') }),
    a: end({ v: 'go.n' }),
    b: end({ v: 'go.s', w: 'go.n' }),
  };
  const app = imported(nodes, 'go>test:true>a test:false>b');
  expect((await run(app, { input: { n: 1, s: 's' } })).result).toEqual({ v: 1 });
  expect((await rehearse(app, { input: { n: 0, s: 's' } })).result).toEqual({ v: 's', w: 0 });
});

test('an aggregator with groups takes a value that is None, if its node ran', async () => {
  const groups = [
    {
      group_name: 'G',
      variables: [
        ['go', 'maybe'],
        ['go', 'sure'],
      ],
    },
  ];
  const first = { type: 'variable-aggregator', advanced_settings: { group_enabled: true, groups } };
  const app = imported(
    { go: start({ maybe: 'paragraph?', sure: 'paragraph' }), first, out: end({ v: 'first.G.output' }) },
    'go>first>out',
  );
  expect((await run(app, { input: { sure: 's' } })).result).toEqual({ v: null });
});

test("a prompt holds only its own words, and the user's braces stay text", async () => {
  const words = 'Keep {{name}}, {{= 1 + 1 }}, {{{input.v}}} and {{#no#}} as they are: {';
  const prompt_template = [
    { role: 'system', text: 'Use {{input.v}}.' },
    { role: 'user', text: `${words}{{#go.v#}}} {{#go.none#}}{{#env.TONE#}} {{#go.ok#}}` },
  ];
  const app = imported(
    { go: start({ v: 'paragraph', none: 'paragraph?', ok: 'checkbox' }), ask: { ...llm(''), prompt_template } },
    'go>ask',
    { environment_variables: [{ name: 'TONE', value_type: 'string', value: '{{input.v}}' }] },
  );
  const [{ system, messages, model }] = (await run(app, { input: { v: '{{x}}', ok: true }, replies: { ask: ['x'] } }))
    .prompts;
  expect(system).toContain('Use {{input.v}}.');
  expect(messages).toEqual([{ role: 'user', text: `${words}{{x}}} {{input.v}} True` }]);
  expect(model).toBe('m');
});

test('structured output, a classifier and an extractor give their outputs', async () => {
  const schema = { type: 'object', required: ['city'], properties: { city: { type: 'string', enum: ['Oslo'] } } };
  const app = imported(
    {
      go: start({ q: 'paragraph' }),
      sort: {
        type: 'question-classifier',
        query_variable_selector: ['go', 'q'],
        classes: [
          { id: '7', name: 'Trips' },
          { id: '8', name: 'Other' },
        ],
      },
      ask: { ...llm('Where?'), structured_output_enabled: true, structured_output: { schema } },
      pick: {
        type: 'parameter-extractor',
        query: ['go', 'q'],
        parameters: [
          { name: 'days', type: 'number' },
          { name: 'who', type: 'array[string]' },
        ],
      },
      out: end({
        class: 'sort.class_name',
        city: 'ask.structured_output.city',
        days: 'pick.days',
        who: 'pick.who',
        ok: 'pick.__is_success',
      }),
    },
    'go>sort:7>ask>pick>out',
  );
  const script = (category) => ({
    input: { q: 'Oslo' },
    replies: { sort: [`{"category": ${category}}`], ask: ['{"city": "Oslo"}'], pick: ['{"days": 3}'] },
  });
  expect((await run(app, script(1))).result).toEqual({ class: 'Trips', city: 'Oslo', days: 3, who: [], ok: 0 });
  expect((await rehearse(app, script(2))).ran).not.toContain('ask');
  expect(stepOf(app, 'ask').fields).toEqual({ city: { type: 'text', required: true, options: ['Oslo'] } });
});

test('JavaScript runs, and is given null for what is absent', async () => {
  const source = 'function main({ a, b }) { return { sum: a + 1, none: b === null ? null : "x" }; }';
  const add = code({ sum: 'number', none: 'string' }, { a: 'go.a', b: 'go.b' }, source, 'javascript');
  const app = imported(
    { go: start({ a: 'number', b: 'number?' }), add, out: end({ sum: 'add.sum', none: 'add.none' }) },
    'go>add>out',
  );
  expect((await run(app, { input: { a: 1 } }, nodeSandbox(DEFAULT_LIMITS).run)).result).toEqual({ sum: 2, none: null });
});

test.each([
  ['{{ n }}', '2'],
  ['a\r\n{{n}} {{ o.k }} {{ o["l"][1] }}{{ unknown }}\n', 'a\n2 v 6'],
  ['a {#- note -#} b  {{- n -}}  c', 'ab2c'],
])('the template %j only inserts values', async (template, output) => {
  const nodes = {
    go: start({ n: 'number', o: 'json_object' }),
    t: jinja(template, { n: 'go.n', o: 'go.o' }),
    out: end({ output: 't.output' }),
  };
  expect((await run(imported(nodes, 'go>t>out'), { input: { n: 2, o: { k: 'v', l: [5, 6] } } })).result).toEqual({
    output,
  });
});

test.each([
  ['python', code({ output: 'string' }, { v: 'go.v' }, 'def main(v): …'), 'def main'],
  ['node', code({ output: 'string' }, { v: 'go.v' }, 'const fs = require("fs")', 'javascript'), 'require'],
  ['jinja', jinja('{{ v | upper }}', { v: 'go.v' }), 'upper'],
  ['jinja', jinja('{% if v %}x{% endif %}', { v: 'go.v' }), 'endif'],
  [
    'tool',
    { type: 'tool', tool_name: 'search', tool_parameters: { v: { type: 'mixed', value: '{{#go.v#}}' } } },
    'search',
  ],
  ['node', { type: 'not-yet-made', from: ['go', 'v'] }, 'not-yet-made'],
])('a placeholder for %s keeps its source, reads and writes', async (language, node, source) => {
  const app = imported({ go: start({ v: 'paragraph' }), it: node, out: end({ v: 'it.output' }) }, 'go>it>out');
  expect(stepOf(app, 'it')).toMatchObject({
    type: 'placeholder',
    language,
    source: expect.stringContaining(source),
    inputs: { v: '{{input.v}}' },
    fields: { output: {} },
  });
  expect(app.report.left.map(({ node }) => node)).toEqual(['it']);
  expect(app.report.converted.map(({ node }) => node)).toEqual(['go', 'out']);
  const script = { input: { v: 'x' }, replies: { it: [{ result: { output: 'y', text: '' } }] } };
  expect((await run(app, script)).result).toEqual({ v: 'y' });
});

test('a placeholder for a node that branches keeps its branches', async () => {
  const app = imported(
    { go: start(), ask: { type: 'human-input' }, a: jinja('a'), b: jinja('b') },
    'go>ask:yes>a ask:no>b',
  );
  expect((await run(app, { replies: { ask: [{ result: { branch: 'no' } }] } })).ran).toEqual([
    'go',
    'ask',
    'ask_route',
    'b',
  ]);
});

test("a node that nothing leads to doesn't run, and a deleted node's variable is found", async () => {
  const app = imported({ go: start(), a: llm('{{#gone.text#}}'), stray: jinja('x') }, 'go>a gone>a');
  expect((await rehearse(app, { replies: { a: ['x'] } })).ran).not.toContain('stray');
  expect(problemsOf(app).sort()).toEqual(['unknown-key at a', 'unreachable at stray']);
});

describe('a failure', () => {
  const failing = { replies: { ask: [{ error: 'Down', status: 400 }] } };

  test('stops the run', async () => {
    const app = imported({ go: start(), ask: llm('x'), out: end({ v: 'ask.text' }) }, 'go>ask>out');
    expect(await run(app, failing)).toMatchObject({ status: 'failed', ran: ['go', 'ask'] });
  });

  test('takes the fail branch, and leaves no value for an aggregator', async () => {
    const app = imported(
      {
        go: start(),
        ask: { ...llm('x'), error_strategy: 'fail-branch' },
        sorry: jinja('Sorry: {{ e }}', { e: 'ask.error_message' }),
        first: {
          type: 'variable-aggregator',
          variables: [
            ['ask', 'text'],
            ['sorry', 'output'],
          ],
        },
        out: end({ v: 'first.output' }),
      },
      'go>ask>first>out ask:fail-branch>sorry>first',
    );
    expect((await run(app, failing)).result).toEqual({ v: 'Sorry: Down' });
    expect((await rehearse(app, { replies: { ask: ['Fine'] } })).result).toEqual({ v: 'Fine' });
  });

  test('is retried, and then gives the default value', async () => {
    const ask = {
      ...llm('x'),
      retry_config: { retry_enabled: true, max_retries: 2, retry_interval: 1000 },
      error_strategy: 'default-value',
      default_value: [{ key: 'text', type: 'string', value: '{{none}}' }],
    };
    const app = imported({ go: start(), ask, out: end({ v: 'ask.text' }) }, 'go>ask>out');
    const { result, prompts } = await run(app, { replies: { ask: [{ error: 'Busy', status: 503 }] } });
    expect([result, prompts.length]).toEqual([{ v: '{{none}}' }, 3]);
  });
});

describe('an HTTP request', () => {
  const calling = (settings) =>
    imported(
      {
        go: start({ q: 'paragraph' }),
        call: { type: 'http-request', method: 'post', url: 'https://shop.example/find?q={{#go.q#}}', ...settings },
        out: end({ status: 'call.status_code', body: 'call.body' }),
      },
      'go>call>out',
    );
  const script = (reply, q = 'a "b"') => ({ input: { q }, replies: { call: [reply] } });
  const ok = { result: { status: 200, body: { id: 1 } } };

  test('sends its parts, and gives its body as text', async () => {
    const body = { type: 'json', data: [{ type: 'text', value: '{"text": "{{#go.q#}}", "data": {{#go.q#}}}' }] };
    const app = calling({ headers: 'X-Time: 12:30\n', params: 'tag:a\ntag:b', body });
    const { steps, result } = await run(app, script(ok, '["x"]'));
    expect(steps[1].args).toMatchObject({
      method: 'POST',
      url: 'https://shop.example/find?q=%5B%22x%22%5D',
      query: { tag: ['a', 'b'] },
      headers: { 'X-Time': '12:30', 'Content-Type': 'application/json' },
    });
    expect(JSON.parse(steps[1].args.body)).toEqual({ text: '["x"]', data: ['x'] });
    expect(result).toEqual({ status: 200, body: '{"id":1}' });
  });

  test("reads an early version's form", async () => {
    const { steps } = await run(
      calling({ body: { type: 'x-www-form-urlencoded', data: 'a:{{#go.q#}}\nb:2' } }),
      script(ok),
    );
    expect(steps[1].args.body).toEqual({ a: 'a "b"', b: '2' });
  });

  test("goes on after an error's status, unless it retries or got no reply", async () => {
    const notFound = script({ error: 'Not found', status: 404, body: 'No' });
    expect((await run(calling({}), notFound)).result).toEqual({ status: 404, body: 'No' });
    expect((await run(calling({}), script({ error: 'No route' }))).status).toBe('failed');
    expect((await run(calling({ retry_config: { retry_enabled: true, max_retries: 1 } }), notFound)).status).toBe(
      'failed',
    );
  });
});

describe('an iteration', () => {
  const over = (settings, body, edges) =>
    imported(
      {
        go: start(),
        give: code({ v: 'array[string]' }),
        all: { type: 'iteration', iterator_selector: ['give', 'v'], start_node_id: 'first', ...settings },
        ...Object.fromEntries(Object.entries(body).map(([id, node]) => [id, { ...node, in: 'all' }])),
        out: end({ v: 'all.output' }),
      },
      `go>give>all>out ${edges}`,
    );
  const first = { type: 'iteration-start' };

  test('collects for each item, with or without a start node', async () => {
    const t = jinja('{{ i }}{{ v }}', { i: 'all.index', v: 'all.item' });
    const output_selector = ['t', 'output'];
    for (const app of [
      over({ output_selector }, { t, first }, 'first>t'),
      over({ output_selector, start_node_id: 't' }, { t }, ''),
    ]) {
      expect((await run(app, giving(['a', 'b']))).result).toEqual({ v: ['0a', '1b'] });
      expect((await rehearse(app, giving(null))).result).toEqual({ v: [] });
    }
  });

  test.each([
    [{}, [1, 2, 1, 2]],
    [
      { flatten_output: false },
      [
        [1, 2],
        [1, 2],
      ],
    ],
  ])('with %j, lists come to %j', async (settings, v) => {
    const app = over(
      { ...settings, output_selector: ['c', 'v'], error_handle_mode: 'remove-abnormal-output' },
      { first, c: code({ v: 'array[number]' }) },
      'first>c',
    );
    const replies = {
      ...giving(['a', 'b', 'c']).replies,
      c: [{ result: { v: [1, 2] } }],
      'all[1]/c': [{ error: 'No' }],
    };
    expect((await run(app, { replies })).result).toEqual({ v });
  });
});

describe('a loop', () => {
  const looping = (settings, body = {}, edges = '') =>
    imported(
      {
        go: start({ from: 'number' }),
        again: {
          type: 'loop',
          start_node_id: 'first',
          loop_count: 30,
          loop_variables: [
            { label: 'n', var_type: 'number', value_type: 'variable', value: ['go', 'from'] },
            { label: 'seen', var_type: 'array[number]', value_type: 'constant', value: '[]' },
          ],
          ...settings,
        },
        first: { type: 'loop-start', in: 'again' },
        add: { ...assign(['again.n', '+=', 1], ['again.seen', 'append', 'again.n']), in: 'again' },
        ...Object.fromEntries(Object.entries(body).map(([id, node]) => [id, { ...node, in: 'again' }])),
        out: end({ seen: 'again.seen' }),
      },
      `go>again>out first>add${edges}`,
    );
  const seen = async (app, from) => (await run(app, { input: { from } })).result.seen;

  test('runs its count, past the usual cap', async () => {
    expect(await seen(looping({}), 0)).toHaveLength(30);
  });

  test('checks its condition before each round', async () => {
    const app = looping({ break_conditions: [check('again.n', '≥', '3')] });
    expect([await seen(app, 0), await seen(app, 3)]).toEqual([[1, 2, 3], []]);
  });

  test("doesn't check what its body gives before the first round", async () => {
    const app = looping(
      { break_conditions: [check('t.output', 'not contains', '1')] },
      { t: jinja('{{ n }}', { n: 'again.n' }) },
      '>t',
    );
    expect(await seen(app, 0)).toEqual([1, 2]);
  });

  test('ends at an Exit Loop node', async () => {
    const body = { test: ifElse({ true: check('again.n', '=', '2') }), exit: { type: 'loop-end' } };
    expect(await seen(looping({}, body, '>test:true>exit'), 0)).toEqual([1, 2]);
  });
});

const on = (settings) => ({ enabled: true, ...settings });

test.each([
  [
    'array[string]',
    ['b', '10', '9', 'a'],
    { order_by: on({ value: 'asc' }), limit: on({ size: 3 }) },
    ['10', '9', 'a'],
  ],
  ['array[string]', ['10', '9'], { order_by: on({ value: 'desc' }) }, ['9', '10']],
  [
    'array[string]',
    ['ab', '', 'b'],
    { filter_by: on({ conditions: [{ comparison_operator: 'not contains', value: 'a' }] }) },
    ['', 'b'],
  ],
  [
    'array[number]',
    [3, 1, 2],
    { filter_by: on({ conditions: [{ comparison_operator: '≥', value: '2' }] }), extract_by: on({ serial: '2' }) },
    [2],
  ],
  ['array[number]', [], { extract_by: on({ serial: '2' }) }, []],
  ['array[number]', [1], { extract_by: on({ serial: '2' }) }, undefined],
  ['array[number]', [1], { extract_by: on({ serial: '0' }) }, undefined],
])('a list operator takes the %s %j by %j', async (type, list, settings, all) => {
  const pick = { type: 'list-operator', variable: ['give', 'v'], ...settings };
  const app = imported(
    { go: start(), give: code({ v: type }), pick, out: end({ all: 'pick.result', last: 'pick.last_record' }) },
    'go>give>pick>out',
  );
  expect((await run(app, giving(list))).result).toEqual(all ? { all, last: all.at(-1) ?? null } : null);
});

test('documents are read, and passages are the context of a prompt', async () => {
  const app = imported(
    {
      go: start({ files: 'file-list', q: 'paragraph' }),
      read: { type: 'document-extractor', variable_selector: ['go', 'files'] },
      find: { type: 'knowledge-retrieval', query_variable_selector: ['go', 'q'], dataset_ids: ['70c17aae-fb0b'] },
      ask: {
        ...llm('{{#context#}}|{{#read.text#}}'),
        context: { enabled: true, variable_selector: ['find', 'result'] },
      },
    },
    'go>read>find>ask',
  );
  const { prompts } = await run(app, {
    input: { q: 'x', files: [{ name: 'a.pdf', type: 'application/pdf', size: 1 }] },
    replies: {
      read_read: [{ result: { text: 'Page' } }],
      find: [
        {
          result: {
            passages: [
              { file: 'a', text: 'One' },
              { file: 'b', text: 'Two' },
            ],
          },
        },
      ],
      ask: ['x'],
    },
  });
  expect(prompts[0].messages[0].text).toBe('One\nTwo|["Page"]');
  expect(app.report.left).toMatchObject([{ node: 'find', message: expect.stringContaining('dify-70c17aae') }]);
});
