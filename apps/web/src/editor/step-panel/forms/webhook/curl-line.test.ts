import { execFileSync } from 'node:child_process';
import { checkFields } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { curlLine } from './curl-line.ts';

test('a shell reads the line as an input that fits, whatever the fields are called', () => {
  const inputs = {
    'order.total': { type: 'number', required: true },
    order: { type: 'object', required: true },
    "it's $(echo text)": { type: 'text', options: ["o'clock"], required: true },
  };
  const line = curlLine('http://localhost/hook', 'secret', inputs);
  const words = execFileSync('sh', ['-c', line.replace('curl', "printf '%s\\n'")], { encoding: 'utf8' })
    .trim()
    .split('\n');
  expect(words).toContain('Authorization: Bearer secret');
  expect(checkFields(inputs, JSON.parse(words.at(-1)))).toEqual([]);
});

test('a flow that takes a file gets a form, and the secret may go in the address', () => {
  const inputs = { invoice: { type: 'file' }, total: { type: 'number' } };
  expect(curlLine('http://localhost/hook', 'secret', inputs, { inAddress: true }).split(' \\\n  ')).toEqual([
    "curl 'http://localhost/hook/secret'",
    "-F 'invoice=@example.pdf'",
    "--form-string 'total=0'",
  ]);
});
