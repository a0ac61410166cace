import { sketch } from '@signalbox/graph/testing';
import { describe, expect, test } from 'vitest';
import { rehearse } from '../testing/rehearse.ts';

function call(tool, args, v) {
  const flow = sketch({ act: { type: 'action', tool, args } });
  return rehearse(flow, { input: { v }, replies: { act: [{ result: 1 }] } }).steps[0];
}

describe('in SQL', () => {
  const value = "x'; DROP TABLE a; --";

  test.each([
    ['SELECT {{input.v}}::text', 'SELECT $2::text'],
    ["SELECT $1 WHERE a = '{{input.v}}'", 'SELECT $1 WHERE a = $2'],
    ["SELECT {{= coalesce(input.v, '') }}", 'SELECT $2'],
    ["SELECT E'\\'', $a$'$a$, \"'\", /* ' /* */ ' */ {{input.v}}", "SELECT E'\\'', $a$'$a$, \"'\", /* ' /* */ ' */ $2"],
    ['-- {{input.v}}\nSELECT {{input.v}}', '-- …\nSELECT $2'],
  ])('a value is a parameter: %s', (sql, sent) => {
    expect(call('postgres', { sql, parameters: [1] }, value).args).toEqual({ sql: sent, parameters: [1, value] });
  });

  test.each([
    ['{{input.v}}', 'only a value can be inserted'],
    ['SELECT * FROM "{{input.v}}"', 'only a value can be inserted'],
    ['SELECT * FROM t_{{input.v}}', 'only a value can be inserted'],
    ['SELECT 1 ORDER BY {{input.v}}', 'only a value can be inserted'],
    ["SELECT 1 WHERE a LIKE '%{{input.v}}%'", 'inside quotes'],
    ['DO $$ {{input.v}} $$', 'inside quotes'],
    ['SELECT $1, {{input.v}}', 'no value for it'],
    ['SELECT 1 WHERE a IN ({{input.v}})', '= ANY({{input.v}})'],
  ])('a value that can be no parameter is refused: %s', (sql, cause) => {
    expect(call('postgres', { sql }, [value]).result.error).toContain(cause);
  });
});

test("in Slack, the author's mentions and links work, and a value makes none", () => {
  const post = (text, v) => call('slack', { text, markup: true }, v);
  expect(post('Hi {{input.v}}', '<!channel>').args).toEqual({ text: 'Hi <!channel>' });
  expect(post('<!here> {{input.v}}', '<!channel> &').args).toEqual({
    text: '<!here> &lt;!channel&gt; &amp;',
    markup: true,
  });
  expect(post('<https://a.example/{{input.v}}|Open>', 'a|b>').args.text).toBe('<https://a.example/a%7Cb%3E|Open>');
  expect(
    post('<{{input.v.site}}/?q={{input.v.q}}|{{input.v.q}}>', { site: 'https://a.example', q: 'a &b' }).args.text,
  ).toBe('<https://a.example/?q=a%20%26b|a &amp;b>');
  expect(post('<mailto:{{input.v}}|Write>', 'a@b.example|').args.text).toBe('<mailto:a@b.example%7C|Write>');
  expect(post('<{{input.v}}|Open>', '!channel').result.error).toContain('must be a web');
});

test('in an e-mail, a value adds no markup, and a name no recipient', () => {
  const args = { to: '{{input.v}} <ann@example.com>', html: '<p>{{input.v}}</p>' };
  expect(call('email', args, '<b@x.example>, A').args).toEqual({
    to: ' b x.example A <ann@example.com>',
    html: '<p>&lt;b@x.example&gt;, A</p>',
  });
});

test.each([
  [{ name: 'a.csv', text: 'name,n\n{{input.v}},1' }, 'Doe, "J"\nx', 'name,n\n"Doe, ""J""\nx",1'],
  [{ name: 'a.csv', text: 'Dear {{input.v}},"a,""{{input.v}}"' }, 'A,B', '"Dear A,B","a,""A,B"'],
  [{ name: 'a.CSV', text: '{{input.v}}|{{input.v}}', separator: '|' }, '=1|2', `"'=1|2"|"'=1|2"`],
  [{ name: 'a.tsv', text: 'a, b\t{{input.v}}' }, -3, 'a, b\t-3'],
  [{ name: 'a.csv', text: 'a,b\r\n{{input.v}}\r\n' }, '1,2\n3,4', 'a,b\r\n1,2\n3,4\r\n'],
  [{ name: 'a.html', text: '<p>{{input.v}}</p>' }, '<b>&', '<p>&lt;b&gt;&amp;</p>'],
  [{ name: 'a.json', text: '{"a": "{{input.v}}"}' }, '5" pipe', '{"a": "5\\" pipe"}'],
  [{ name: 'a.html', text: '{{input.v}}' }, '<b>', '<b>'],
  [{ name: 'a.txt', text: 'Say {{input.v}}' }, '<b>, "', 'Say <b>, "'],
])('in a written file, a value stays a value: %j', (args, value, text) => {
  expect(call('write_file', args, value).args).toEqual({ ...args, text });
});
