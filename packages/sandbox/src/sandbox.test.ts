import { afterAll, describe, expect, test } from 'vitest';
import { nodeSandbox } from './node.ts';
import { DEFAULT_LIMITS } from './sandbox.ts';

const sandbox = nodeSandbox({ ...DEFAULT_LIMITS, memoryMegabytes: 64, longestSeconds: 30, threads: 1 });
afterAll(() => sandbox.close());

const now = Date.parse('2027-03-27T12:00:00Z');
const runAll = (code: string, more = {}, options = {}) => sandbox.run({ code, inputs: {}, now, ...more }, options);
const run = (body: string, more = {}, options = {}) => runAll(`function main(inputs) {\n${body}\n}`, more, options);
const errorOf = async (answer: Promise<object>) => ((await answer) as { error?: string }).error;

test('inputs go in and the result comes out, whatever their characters', async () => {
  const inputs = { text: 'a\0b \ud800 é 🙂', rows: [1, null, { n: 2.5 }] };
  expect(await run('return inputs;', { inputs })).toEqual({ result: inputs, repeatable: true });
});

test.each([
  ['const main = ({ n }) => n + 1;', 2],
  ['async function main({ n }) { return await Promise.resolve(n); }', 1],
  ['function main() {}', null],
  [
    'const main = () => [typeof process, typeof require, typeof fetch, typeof std].join()',
    'undefined,'.repeat(4).slice(0, -1),
  ],
  ['const main = () => console.log.constructor("return typeof process")()', 'undefined'],
])('%s', async (code, result) => {
  expect(await runAll(code, { inputs: { n: 1 } })).toMatchObject({ result });
});

test('nothing is left for the next job', async () => {
  await run('globalThis.left = 1; Array.prototype.map = null;');
  expect(await run('return [typeof left, typeof [].map];')).toMatchObject({ result: ['undefined', 'function'] });
});

test.each([
  ['function main() {\n  const order = {};\n  return order.lines.length;\n}', /^Line 3: TypeError: .*length/],
  ['function main() {\n  return (1;\n}', /^Line 2: SyntaxError/],
  ['async function main() {\n  await 1;\n  throw new Error("No such order");\n}', /^Line 3: Error: No such order$/],
  ['function main() { throw { code: 7 }; }', /^\{"code":7\}$/],
  ['function main() { throw null; }', /^null$/],
  ['function mian() {}', /must define a function main/],
  ['const main = () => ({ total: 0 / 0 })', /holds NaN at "total"/],
  ['const main = () => new Map()', /holds a Map,/],
  ['const main = () => new Promise(() => {})', /never settles/],
  ['const main = () => main()', /^Line 1: InternalError: stack overflow/],
  ['const main = () => "x".repeat(11 * 2 ** 20)', /over the limit of 10 MB/],
  ['const main = () => JSON.parse("[".repeat(200) + "]".repeat(200))', /levels of nesting/],
  ['const main = () => JSON.parse("[".repeat(1e6))', /stack overflow|too deeply/],
])('the error of %j says what and where', async (code, error) => {
  expect(await errorOf(runAll(code))).toMatch(error);
});

test('the log is kept up to its limit, also where the code then fails', async () => {
  const { logs } = await run(
    'console.log("n", { a: 1 }, 2); for (let i = 0; i < 1e4; i++) console.warn("x".repeat(5000)); throw 1;',
  );
  expect(logs).toHaveLength(101);
  expect([logs?.[0], logs?.[1]?.length, logs?.at(-1)]).toEqual([
    'n {"a":1} 2',
    2001,
    expect.stringMatching(/first 100 lines/),
  ]);
});

test("the clock is the run's, in UTC, and to read it makes the answer one that may vary", async () => {
  expect(await run('return [new Date().toISOString(), new Date().getHours()];')).toEqual({
    result: ['2027-03-27T12:00:00.000Z', 12],
  });
  expect(await run('return new Date(0).getHours();')).toEqual({ result: 0, repeatable: true });
});

test('random numbers follow the seed, and without one they differ', async () => {
  const draw = (seed?: number) => run('return [Math.random(), Math.random()];', {}, { seed });
  expect(await draw(7)).toEqual(await draw(7));
  expect(await draw(7)).not.toEqual(await draw(8));
  expect(await draw()).not.toEqual(await draw());
  expect(await draw(7)).not.toHaveProperty('repeatable');
});

describe('limits hold, and the next job still runs', () => {
  test.each([
    ['for (;;) try { for (;;); } catch {}', 0.2, /after 0.2 seconds/],
    ['/(a+)+$/.test("a".repeat(60) + "!");', 0.2, /after 0.2 seconds/],
    // One call into the interpreter's own code, which looks at no deadline.
    ['"a".repeat(4e6).indexOf("a".repeat(2e6) + "b");', 0.2, /after 0.2 seconds/],
    ['const all = []; for (;;) all.push(new Array(1e6).fill(1));', 20, /more than 64 MB/],
    ['let chain; for (;;) chain = { chain };', 20, /more than 64 MB/],
    ['return new ArrayBuffer(2 ** 30);', 20, /more than 64 MB/],
  ])('%s', async (body, timeoutSeconds, error) => {
    expect(await errorOf(run(body, { timeoutSeconds }))).toMatch(error);
    expect(await run('return 1;')).toMatchObject({ result: 1 });
  });
});

test('a cancellation ends a job, at work or waiting', async () => {
  const cancel = new AbortController();
  const endless = [1, 2].map(() => run('for (;;);', { timeoutSeconds: 30 }, { signal: cancel.signal }));
  cancel.abort(new Error('Cancelled'));
  for (const job of endless) await expect(job).rejects.toThrow('Cancelled');
  expect(await run('return 1;')).toMatchObject({ result: 1 });
});

test('lanes take turns', async () => {
  const order: string[] = [];
  await Promise.all([...'aaaab'].map((lane) => run('', {}, { lane }).then(() => order.push(lane))));
  expect(order.join('')).toBe('aabaa');
});
