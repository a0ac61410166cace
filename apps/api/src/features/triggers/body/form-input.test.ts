import { expect, test } from 'vitest';
import { formInput } from './form-input.ts';

const inputs = {
  n: { type: 'number' },
  ok: { type: 'boolean' },
  note: { type: 'text' },
  size: { type: 'text', options: ['S'] },
  ids: { type: 'list', items: { type: 'number' } },
  'order.id': { type: 'number' },
  lines: { type: 'list', items: { type: 'object', fields: { qty: { type: 'number' } } } },
  scan: { type: 'file' },
};
const read = (form: string) => formInput([...new URLSearchParams(form)], inputs);

test.each([
  ['n=-1.5e2&ok=on&note=007', { n: -150, ok: true, note: '007' }],
  ['n=&ok=&note=&size=&scan=', { note: '' }],
  ['ok=0&ok=1', { ok: true }],
  ['ok=off&n=0', { ok: false, n: 0 }],
  ['ids=1', { ids: [1] }],
  ['ids[]=1&ids[]=2', { ids: [1, 2] }],
  ['ids=[1,2]&order={"id":3}', { ids: [1, 2], order: { id: 3 } }],
  ['order.id=3', { order: { id: 3 } }],
  ['order[id]=3&order[by]=4', { order: { id: 3, by: '4' } }],
  ['lines[10][qty]=2&lines[9][qty]=1', { lines: [{ qty: 1 }, { qty: 2 }] }],
  ['a.b=1&c[]=2&d[0]=3&e[42]=4&f[=5', { 'a.b': '1', c: ['2'], d: ['3'], e: { 42: '4' }, 'f[': '5' }],
  ['__proto__[a]=1', JSON.parse('{"__proto__":{"a":"1"}}')],
])('%s', (form, input) => {
  expect(read(form)).toEqual({ input, faults: [] });
});

test.each([
  ['n=1,5', 'n', 'must be a number'],
  ['n=0x10', 'n', 'must be a number'],
  ['n=12345678901234567890', 'n', 'digits'],
  ['ok=maybe', 'ok', 'true or false'],
  ['note=a&note=b', 'note', 'sent 2 times'],
  ['order[id]=x', 'order.id', 'must be a number'],
  ['a=1&a[b]=2', 'a', 'both as a value'],
  ['scan=invoice.pdf', 'scan', 'must be a file'],
])('%s is refused', (form, field, words) => {
  expect(read(form).faults).toEqual([{ field, message: expect.stringContaining(words) }]);
});
