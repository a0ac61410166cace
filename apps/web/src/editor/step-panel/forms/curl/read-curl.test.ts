import { compileTemplate } from '@signalbox/conditions';
import { expect, it } from 'vitest';
import { readCurl } from './read-curl.ts';

const JSON_TYPE = { 'content-type': 'application/json' };

it.each([
  [
    'bash',
    String.raw`curl 'https://shop.example/orders?f\[a\]=x%20y&t=1&t=2' \
  -H 'content-type: application/json' \
  -b 'sid=abc123' \
  -H 'sec-ch-ua: "Chromium";v="140"' \
  --data-raw $'{"note":"it\'s 5% \\"off\\"\u0021"}' --compressed`,
  ],
  [
    'cmd',
    String.raw`curl ^"https://shop.example/orders?f^\^[a^\^]=x^%^20y^&t=1^&t=2^" ^
  -H ^"content-type: application/json^" ^
  -b ^"sid=abc123^" ^
  --data-raw ^"^{^\^"note^\^":^\^"it's 5^% ^\^\^\^"off^\^\^\^"^!^\^"^}^"`.replaceAll('\n', '\r\n'),
  ],
])("reads a browser's line for %s", (_, line) => {
  expect(readCurl(line)).toEqual({
    args: {
      method: 'POST',
      url: 'https://shop.example/orders',
      query: { 'f[a]': 'x y', t: ['1', '2'] },
      headers: JSON_TYPE,
      body: { note: `it's 5% "off"!` },
    },
    host: 'shop.example',
    signIn: { kind: 'header', label: 'Cookie', secret: 'sid=abc123' },
    notes: [],
  });
});

it("reads Postman's form, and takes its file from the input", () => {
  const { args, notes } = readCurl(
    `curl --location --request PUT 'https://a.example' --form 'a="x; \\"y\\""' --form 'scan=@"/tmp/s.pdf"'`,
  );
  expect(args).toMatchObject({ method: 'PUT', body: { a: 'x; "y"', scan: '{{input.scan}}' } });
  expect(notes).toEqual([expect.stringContaining('/tmp/s.pdf')]);
});

it("reads a manual's line, and names what it leaves", () => {
  const { args, notes } = readCurl(`# List them
$ curl -sSkG --frobnicate 3 https://a.example/$ACCOUNT -d limit=3 --data-urlencode "q=a&b c" --retry 2 -m5 | jq .`);
  expect(args).toEqual({
    method: 'GET',
    url: 'https://a.example/$ACCOUNT',
    query: { limit: '3', q: 'a&b c' },
    timeout: 5,
  });
  expect(notes.join(' ')).toMatch(/--insecure, --frobnicate, --retry.*\$ACCOUNT.*Only the first/);
});

it.each([
  ['-H "Authorization: Bearer hunter22"', { kind: 'bearer', secret: 'hunter22' }],
  ['-u ada:hunter22', { kind: 'basic', label: 'ada', secret: 'hunter22' }],
  [`-H "authorization: basic ${btoa('ada:hunter22')}"`, { kind: 'basic', label: 'ada', secret: 'hunter22' }],
  ['-u hunter22:', { kind: 'header', label: 'Authorization', secret: `Basic ${btoa('hunter22:')}` }],
  ['-H "X-Shopify-Access-Token: hunter22" -b a=hunter22', { label: 'X-Shopify-Access-Token' }],
  ['--url https://ada:hunter22@a.example', { kind: 'basic', secret: 'hunter22' }],
  ['--url "https://a.example/?apiKey=hunter22"', { kind: 'query', label: 'apiKey', secret: 'hunter22' }],
  ['--url "https://a.example/?apiKey=hunter22" -u ada:lovelace', undefined],
  ['--url "https://a.example/?flag&access_token=hunter22"', { kind: 'query', label: 'access_token' }],
  ['--url https://hooks.slack.com/services/T0/B0/hunter22', undefined],
  ['-d client_secret=hunter22', undefined],
  ['-F password=hunter22', undefined],
  [`--json '{"a": [{"password": "hunter22"}]}'`, undefined],
  [`-H 'Content-Type: text/xml' -d '<w:Password t="1">hunter22</w:Password>'`, undefined],
])('keeps the secret of %s out of the step', (options, signIn) => {
  const read = readCurl(`curl https://a.example ${options}`);
  expect(JSON.stringify([read.args, read.notes])).not.toContain('hunter22');
  if (signIn) expect(read.signIn).toMatchObject(signIn);
  else expect(read.notes.join()).toContain('Left blank');
});

it('leaves what only sounds like a secret, and the digits of a long number', () => {
  const text = '{"key": "PROJ", "pageToken": "abc", "max_tokens": 5, "id": 12345678901234567890}';
  expect(readCurl(`curl a.example -d '${text}'`).args.body).toBe(text);
});

it('keeps braces as text', () => {
  const filled = (template) => compileTemplate(template).fill({ input: { a: 1 }, stm: new Map() }).value;
  const { args } = readCurl(`curl a.example -H 'X-A: {{{input.a}}}' --json '{"a": "{{= 1 }} {{input.a}}"}'`);
  expect([args.headers['X-A'], args.body.a].map(filled)).toEqual(['{{{input.a}}}', '{{= 1 }} {{input.a}}']);
  expect(filled(readCurl(`curl a.example --json '{"a": {{input.a}}, "b": "\\n"}'`).args.body)).toBe(
    '{"a": {{input.a}}, "b": "\\n"}',
  );
});

it.each([
  ['Invoke-WebRequest -Uri a.example', 'not a cURL line'],
  ["curl 'https://a.example", 'never closed'],
  ['curl a.example -H “A: b”', 'curly quotes'],
  ['curl -s', 'no URL'],
  ['curl a.example -H', '--header needs a value'],
  ['curl -X PROPFIND a.example', 'PROPFIND'],
])('refuses %s', (line, cause) => {
  expect(() => readCurl(line)).toThrow(cause);
});
