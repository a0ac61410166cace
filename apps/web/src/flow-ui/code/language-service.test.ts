import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { typeOfInputs } from './input-types.ts';
import { LanguageService } from './language-service.ts';

const folder = new URL('../../../../../node_modules/typescript/lib/', import.meta.url);
const names = readdirSync(folder).filter((name) => /^lib\.(es|decorators)/.test(name));
const service = new LanguageService(
  Object.fromEntries(names.map((name) => [name, readFileSync(new URL(name, folder), 'utf8')])),
);

const lines = {
  path: { root: 'input', keys: ['lines'] },
  type: 'list',
  items: { type: 'object', fields: { qty: { type: 'number' }, 'price.cents': { type: 'number' } } },
};
const inputsType = typeOfInputs({ lines: '{{input.lines}}', order: '{{order}}', limit: 5 }, [lines], {
  order: { id: 'a' },
});

test.each([
  ['function main({ lines }) { return lines.map((line) => line.|); }', ['price', 'qty']],
  ['const rate = 2;\nconst main = async (inputs) => inputs.|', ['limit', 'lines', 'order']],
  ['function main({ order }) { order.| }', ['id']],
])('%s', (marked, offered) => {
  const entries = service.completions({ code: marked.replace('|', ''), inputsType }, marked.indexOf('|'));
  expect(entries.map(({ name }) => name).sort()).toEqual(offered);
});

test('a misspelt field and what the sandbox lacks are pointed at, but a field that a sample lacked is not', () => {
  const code = 'fetch;\nfunction main({ lines, order }) {\n  console.log(order.other);\n  return lines.at(0).qyt;\n}';
  expect(service.remarks({ code, inputsType }).map(({ start, end }) => code.slice(start, end))).toEqual([
    'fetch',
    'qyt',
  ]);
});
