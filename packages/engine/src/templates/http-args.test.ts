import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { rehearse } from '../testing/rehearse.ts';

function post(type, body, v) {
  const headers = type ? { 'Content-Type': type } : {};
  const flow = sketch({ post: { type: 'action', tool: 'http', args: { url: 'https://shop.example', headers, body } } });
  return rehearse(flow, { input: { v, type: 'text/xml' }, replies: { post: [{ result: 1 }] } }).steps[0];
}

test.each([
  ['application/soap+xml', '<a>{{input.v}}</a>', `</a> & 'b'`, '<a>&lt;/a&gt; &amp; &#39;b&#39;</a>'],
  ['text/html; charset=utf-8', '<a title="{{input.v}}">', 'a "b"\n', '<a title="a &quot;b&quot;&#10;">'],
  ['text/html', '<a title={{input.v}}>', 'a b', '<a title=a&#32;b>'],
  ['text/xml', '<![CDATA[{{input.v}}]]>', '<b>&]]>', '<![CDATA[<b>&]]]]><![CDATA[>]]>'],
  ['{{input.type}}', '<a>{{input.v}}</a>', '<', '<a>&lt;</a>'],
  ['text/xml', '{{input.v}}', '<a/>', '<a/>'],
  [undefined, '[{{input.v}}, "{{input.v}}"]', '"', '["\\"", "\\""]'],
  [undefined, '[Urgent] {{input.v}}', 'a "b"', '[Urgent] a "b"'],
])('under %s, a value stays in its place in %s', (type, body, value, sent) => {
  expect(post(type, body, value).args.body).toBe(sent);
});

test('a value that would start a new part is refused', () => {
  const fill = (value) => post('multipart/form-data; boundary=Cut', '--Cut\r\n\r\n{{input.v}}\r\n--Cut--', value);
  expect(fill('Cut').status).toBe('ok');
  expect(fill('\r\n--Cut\r\n').result.error).toContain('would start a new part');
});
