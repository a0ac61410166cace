import { type DataSet, EVALUATION_LIMITS } from '@signalbox/engine/evaluations';
import type { Flow } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { describe, expect, it } from 'vitest';
import { xlsxOf } from '../testing/documents.ts';
import { readDataSet } from './read-data-set.ts';

const triage = sketch(
  {
    sort: { markers: ['[BILLING]', '[TECH]'], output: 'topic' },
    read: { instructions: 'Of {{topic}}', fields: { total: { type: 'number' }, reference: { type: 'text' } } },
    desk: { type: 'route', by: 'model' },
    refund: { name: 'Refund desk' },
    help: {},
  },
  { 'sort>read': null, 'read>desk': null, 'desk>refund': null, 'desk>help': { exit: 'otherwise' } },
  {
    inputs: {
      orderId: { type: 'text', required: true },
      amount: { type: 'number' },
      vip: { type: 'boolean' },
      tags: { type: 'list' },
      'customer.plan': { type: 'text', options: ['free', 'pro'] },
    },
  },
);
const chat = sketch({ talk: { type: 'prompt' } });

function read(text: string, name = 'cases.csv', flow: Flow = triage, step?: string): Promise<DataSet> {
  return readDataSet({ name, bytes: Buffer.from(text) }, flow, { step });
}

describe('a data file', () => {
  it('gives cells the declared types, and finds what plain names mean', async () => {
    const { rows, columns } = await read(
      '\uFEFFCases of March\r\n\r\nCase;Order ID;Amount;VIP;tags;customer.plan;Topic;Expected total;desk;reference;Notes\r\n' +
        'big;00123;1.234,50;Yes;a, b;PRO;billing;1.234,5;refund;007;ask Finance\r\nbare;7;;;;;;;otherwise;;\r\n',
    );
    expect(rows).toEqual([
      {
        name: 'big',
        input: { orderId: '00123', amount: 1234.5, vip: true, tags: ['a', 'b'], customer: { plan: 'pro' } },
        expected: { topic: '[BILLING]', 'read.total': 1234.5, desk: 'Refund desk', 'read.reference': '007' },
      },
      { name: 'bare', input: { orderId: '7' }, expected: { desk: 'help' } },
    ]);
    expect(columns.at(-1)).toEqual({ column: 'Notes', use: 'unused' });
  });

  it.each([
    ['expected', 'TECH', { topic: '[TECH]' }],
    ['category', 'tech', { topic: '[TECH]' }],
    ['expected', 'It is on its way', { result: 'It is on its way' }],
    ['path', 'sort > Refund desk', { path: ['sort', 'refund'] }],
  ])('takes %s with "%s" for what it fits', async (column, cell, expected) => {
    expect((await read(`orderId,${column}\n1,${cell}`)).rows[0]?.expected).toEqual(expected);
  });

  it('keeps a column of ids as text where the flow declares nothing', async () => {
    const { rows } = await read('zip,count,expected\n00123,2,a\n12345,3,b', 'a.csv', sketch({ say: {} }));
    expect(rows.map(({ input }) => input)).toEqual([
      { zip: '00123', count: 2 },
      { zip: '12345', count: 3 },
    ]);
  });

  it('reads a workbook, whose zeros are in the format alone', async () => {
    const text = (word: string): string => `<c t="inlineStr"><is><t>${word}</t></is></c>`;
    const bytes = xlsxOf({
      Cases: `<sheetData><row>${text('orderId')}${text('amount')}</row><row><c s="3"><v>123</v></c><c><v>9.5</v></c></row></sheetData>`,
    });
    expect((await readDataSet({ name: 'a.xlsx', bytes }, triage)).rows[0]?.input).toEqual({
      orderId: '00123',
      amount: 9.5,
    });
  });

  it('reads JSON Lines, nested or flat, with answers for tools', async () => {
    const { rows } = await read(
      '{"input":{"orderId":12345678901234567890},"expected":{"topic":"TECH"},"tools":{"stock":{"left":2}}}\r\n\r\n' +
        '{"orderId":5,"amount":"12.5","script":{"reviews":{"ok":"approved"}}}\n',
      'a.jsonl',
    );
    expect(rows).toEqual([
      {
        input: { orderId: '12345678901234567890' },
        expected: { topic: '[TECH]' },
        recording: [{ tool: 'stock', result: { left: 2 } }],
      },
      { input: { orderId: '5', amount: 12.5 }, expected: {}, script: { reviews: { ok: 'approved' } } },
    ]);
  });

  it('never takes what a model once said for the right answer', async () => {
    const { rows, columns } = await read('{"orderId":"1","expected":"TECH","output":"BILLING"}', 'a.jsonl');
    expect([rows[0]?.expected, columns.at(-1)]).toEqual([{ topic: '[TECH]' }, { column: 'output', use: 'unused' }]);
    await expect(read('{"orderId":"1","expected":"TECH","topic":"BILLING"}', 'a.jsonl')).rejects.toThrow('two columns');
  });

  it('takes `outputs` for what is expected', async () => {
    expect((await read('{"inputs":{"orderId":"1"},"outputs":{"label":"TECH"}}', 'a.jsonl')).rows).toEqual([
      { input: { orderId: '1' }, expected: { topic: '[TECH]' } },
    ]);
  });

  it.each([
    ['Total,,', 1],
    ['Grand total:,"1,234.50",1', 1],
    ['Total,5,TECH', 2],
    ['Total,,\n3,1,TECH', 3],
  ])('leaves out only a last row of totals, and says so: %j', async (end, count) => {
    const { rows, leftOut } = await read(`orderId,amount,topic\n1,2,TECH\n${end}`);
    expect([rows.length, leftOut]).toEqual([count, count === 1 ? 'The totals in row 3 were left out.' : undefined]);
  });

  it('is refused where every prompt would be blank', async () => {
    const flow = sketch({ say: { instructions: 'Sort {{input.ticket}}' } });
    await expect(read('Request,expected\nHi,a', 'a.csv', flow)).rejects.toThrow(
      'has no column for what the flow takes: "ticket". It has "Request", "expected".',
    );
  });

  it("reads a chat's messages, and what one step needs", async () => {
    const exported = '{"messages":[{"role":"user","content":"Hi"},{"role":"assistant","content":"Hello"}]}';
    expect((await read(exported, 'a.jsonl', chat)).rows).toEqual([
      { input: {}, messages: ['Hi'], expected: { referenceAnswer: 'Hello' } },
    ]);
    expect((await read('Message 1,Message 2\nHi,42', 'a.csv', chat)).rows[0]?.messages).toEqual(['Hi', '42']);
    expect((await read('topic,total\n[TECH],5', 'a.csv', triage, 'read')).rows).toEqual([
      { input: {}, stm: { topic: '[TECH]' }, expected: { 'read.total': 5 } },
    ]);
  });

  it.each([
    ['orderId,amount\n1,2\n\n3,lots', 'has "lots" under "amount" in row 4, which is not a number'],
    ['orderId;amount\n1;1.234', 'in row 2, which can be read in two ways'],
    ['orderId,topic\n1,biling', 'under "topic" in row 2, which is not one of "[BILLING]", "[TECH]"'],
    ['orderId,amount\n1,2\n,3', 'in row 3, under "orderId": "orderId" is required'],
    ['orderId,customer.plan\n1,gold', 'in row 2, under "customer.plan"'],
    ['order,amount\n1,2', 'has no column for the input "orderId"'],
    ['orderId,expected_totl\n1,2', 'gives no single value called "totl"'],
    ['orderId,order id\n1,2', 'two columns for orderId'],
    ['orderId,path\n1,nowhere', 'names "nowhere", and the flow has no such step'],
    ['orderId,script\n1,"{replies: 3}"', 'under "script" in row 2, which is no script'],
    ['orderId,amount\n', 'has no rows'],
    [`orderId\n${'1\n'.repeat(EVALUATION_LIMITS.rows + 1)}`, 'more rows than the limit of 2,000'],
  ])('is refused, with the place: %#', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  it('names the line of JSON that is broken', async () => {
    await expect(read('{"orderId":"1"}\n\n{"orderId":', 'a.jsonl')).rejects.toThrow('a.jsonl is not JSON in line 3');
  });
});
