import { expect, test } from 'vitest';
import { contentOf } from './http-content.ts';

const FORM = 'application/x-www-form-urlencoded';
const bytesOf = async (value, type) =>
  Buffer.from((await contentOf(value, { 'Content-Type': type })).body).toString('latin1');

test.each([
  ['text/xml; charset=ISO-8859-1', '<a>é</a>', '<a>\xe9</a>'],
  ['application/json; charset="Shift_JIS"', ['日本'], '["\x93\xfa\x96\x7b"]'],
  ['text/plain', 'é', '\xc3\xa9'],
  [`${FORM}; charset=windows-1252`, { é: '5 € & 1+1' }, '%E9=5%20%80%20%26%201%2B1'],
  [`${FORM}; charset=UTF-8`, { é: 'a b' }, '%C3%A9=a+b'],
])('a body of %s is written in that charset', async (type, value, bytes) => {
  expect(await bytesOf(value, type)).toBe(bytes);
});

test('a character that the charset lacks is refused, not replaced', async () => {
  await expect(bytesOf('5 €', 'text/plain; charset=iso-8859-1')).rejects.toThrow('iso-8859-1 lacks');
});
