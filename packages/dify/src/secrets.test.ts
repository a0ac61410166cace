import { expect, test } from 'vitest';
import { code, imported, llm, problemsOf, start } from './testing/apps.ts';

const SECRET = 'q7Zr41mXw09TbLk2';
const http = (settings) => ({ type: 'http-request', url: 'https://shop.example/a', ...settings });
const tool = (settings) => ({ type: 'tool', tool_name: 't', ...settings });
const withNode = (node, rest) => imported({ go: start(), it: node }, 'go>it', rest);
const everything = ({ flow, report, origins }) => JSON.stringify([flow, report, [...origins]]);

test.each([
  [
    'authorization',
    http({ authorization: { type: 'api-key', config: { type: 'custom', header: 'X-Shop', api_key: SECRET } } }),
  ],
  ['a header', http({ headers: `Accept: */*\nAuthorization: Bearer ${SECRET}` })],
  ['a key header', http({ headers: `X-API-Key:${SECRET}` })],
  ['a query', http({ url: `https://shop.example/a?key=${SECRET}` })],
  ['a parameter', http({ params: `access_token:${SECRET}` })],
])('a secret in %s gives way to a credential', (_, node) => {
  const app = withNode(node);
  expect(everything(app)).not.toMatch(new RegExp(`${SECRET}|\\[secret`));
  expect(app.flow.steps[1].args.auth).toBe('dify-it');
  expect(app.report.left).toMatchObject([{ node: 'it', message: expect.stringContaining('credential dify-it') }]);
});

test.each([
  ['an address', http({ url: `https://me:${SECRET}@shop.example/a` })],
  ["a robot's address", http({ url: `https://open.feishu.cn/open-apis/bot/v2/hook/${SECRET}` })],
  ['a JSON body', http({ body: { type: 'json', data: `{"client_secret": "${SECRET}"}` } })],
  ['a form', http({ body: { type: 'form-data', data: [{ key: 'password', type: 'text', value: SECRET }] } })],
  ['Python', code({}, {}, `API_KEY = '${SECRET}'`)],
  ["an argument's default", code({}, {}, `key = os.getenv("SHOP_TOKEN", "${SECRET}")`)],
  ['JavaScript', code({}, {}, `const headers = { Authorization: \`Bearer ${SECRET}\` };`, 'javascript')],
  ["a tool's setting", tool({ tool_configurations: { api_key: SECRET } })],
  ["a tool's parameter", tool({ tool_parameters: { shopsessionid: { type: 'mixed', value: SECRET } } })],
  [
    "a tool's secret input",
    tool({
      paramSchemas: [{ name: 'p', type: 'secret-input' }],
      tool_parameters: { p: { type: 'mixed', value: SECRET } },
    }),
  ],
  ['an unknown node', { type: 'new', credentials: { any: SECRET }, server: `https://mcp.example/sse/${SECRET}` }],
  ['a prompt', llm(`Sign in with sk-${SECRET}${SECRET}.`)],
])('a secret in %s is taken out, and the report says so', (_, node) => {
  const app = withNode(node);
  expect(everything(app)).not.toContain(SECRET);
  expect(app.report.left).toContainEqual(
    expect.objectContaining({ node: 'it', message: expect.stringContaining('It held a secret') }),
  );
});

test('a secret variable is in no step, also where its value was pasted, and what reads it waits for a placeholder', () => {
  const environment_variables = [
    { name: 'A', value_type: 'secret', value: 'open sesame' },
    { name: 'API_KEY', value_type: 'string', value: SECRET },
    { name: 'HOST', value_type: 'string', value: 'shop.example' },
  ];
  const nodes = {
    go: start(),
    call: http({ headers: 'X-Shop: {{#env.API_KEY#}}' }),
    ask: llm('{{#env.A#}}, or say open sesame'),
  };
  const app = imported(nodes, 'go>call>ask', { environment_variables });
  expect(everything(app)).not.toMatch(new RegExp(`${SECRET}|sesame`));
  expect(app.flow.steps.slice(1, 4)).toMatchObject([
    { values: { HOST: 'shop.example' } },
    { type: 'placeholder' },
    { args: { auth: 'dify-call' } },
  ]);
  expect(Object.keys(app.flow.steps[2].fields)).toEqual(['A']);
  expect(problemsOf(app)).toEqual([]);
});

test('the password of an authorization is taken out where it was pasted alone', () => {
  const call = http({ authorization: { type: 'api-key', config: { type: 'basic', api_key: `me:${SECRET}` } } });
  expect(everything(imported({ go: start(), call, ask: llm(SECRET) }, 'go>call>ask'))).not.toContain(SECRET);
});

test('what is only named like a secret stays', () => {
  const source =
    'token = text.split()\nnames = ["token", "password"]\nkey = "title"\nheaders = {"Authorization": f"Bearer {token}"}';
  const prompt = 'Reply as {"password": "string", "key": "a short name"}';
  const { flow, report } = imported(
    {
      go: start({ token: 'paragraph' }),
      it: code({ token: 'string' }, { token: 'go.token' }, source),
      ask: llm(prompt),
    },
    'go>it>ask',
  );
  expect(flow.steps.slice(1)).toMatchObject([
    { source, inputs: { token: '{{input.token}}' } },
    { instructions: prompt },
  ]);
  expect(report.left).toHaveLength(1);
});
