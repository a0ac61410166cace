import { afterAll, expect, test } from 'vitest';
import { bodyOf } from '../../client.ts';
import { goOnFrom } from './go-on.ts';

const { admin, runs, sent, watch, decide, close } = await goOnFrom('0.2.0');
afterAll(close);

const bodiesAt = (path) => sent(path).map(({ body }) => JSON.parse(body));
const soon = (read) => expect.poll(read, { timeout: 30_000 });

test('each item goes on from its own review, and what was sent before is not sent again', async () => {
  await decide('items', 'all[1]/check');
  expect((await decide('items', 'all[0]/check')).status).toBe('completed');
  expect([sent('reserve'), bodiesAt('ship')]).toEqual([[], [{ order: 'B' }, { order: 'A' }]]);
});

test('a run keeps the variables that it started with', async () => {
  await bodyOf(admin.put('/api/variables/LIMIT', { value: 1 }));
  await decide('variable', 'check');
  expect(bodiesAt('limit')).toEqual([{ limit: 500 }]);
});

test('code is not run again', async () => {
  const { stm } = await watch('code').atRest();
  await decide('code', 'check');
  expect(bodiesAt('lot')).toEqual([{ lot: stm.draw.lot }]);
});

test('a wait and a hand-over that ran out meanwhile go on', async () => {
  await soon(() => sent('rested')).toHaveLength(1);
  const lastLine = async () => (await bodyOf(admin.get(`/api/chats/${runs.handedOver}`))).messages.at(-1).text;
  await soon(lastLine).toBe('Nobody is here.');
});

test('a model is asked again, and a call of unknown outcome is not retried', async () => {
  expect(await watch('asking').atRest()).toMatchObject({ status: 'completed', failures: 0 });
  expect(await watch('sending').atRest()).toMatchObject({ failures: 1 });
  expect(sent('hanging_once')).toEqual([]);
});
