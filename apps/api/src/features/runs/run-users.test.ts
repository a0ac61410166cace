import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';

const server = await serverForFile();
const admin = await server.as('admin');
const key = await server.withApiKey();

const inner = await server.publish(flowOf([{ id: 'in', type: 'trigger', kind: 'tool' }], { name: 'Inner' }));
const outer = await server.publish(
  flowOf([{ id: 'call', type: 'action', tool: 'flow:inner', args: { user: 'from-arguments' } }], { name: 'Outer' }),
);

const start = (body: object) => key.post(`/api/flows/${outer.id}/runs?wait=20`, body);
const flowsRunFor = async (userId: string): Promise<string[]> =>
  (await server.services.db.run.findMany({ where: { userId }, orderBy: { id: 'asc' } })).map(({ flowId }) => flowId);

test('the user that a key names is that of the run, of the flows that it calls, and of the same run again', async () => {
  const run = await bodyOf(start({ user: 'u-1' }));
  expect(await flowsRunFor('u-1')).toEqual([outer.id, inner.id]);
  const again = await bodyOf(admin.post(`/api/runs/${run.id}/again`));
  expect((await server.services.runs.log(again.id))[0]?.event).toMatchObject({ type: 'run-started', user: 'u-1' });
});

test('a chat has a user too', async () => {
  await bodyOf(key.post(`/api/flows/${outer.id}/chats`, { user: 'u-2' }));
  expect(await flowsRunFor('u-2')).toContain(outer.id);
});

test('neither input nor arguments name a user', async () => {
  await bodyOf(start({ input: { user: 'from-input' } }));
  expect([await flowsRunFor('from-input'), await flowsRunFor('from-arguments')]).toEqual([[], []]);
});

test.each(['', 'a\0', '\ud800', 'x'.repeat(201)])(
  'an id that could not be kept as it is, is refused (%#)',
  async (user) => {
    expect((await start({ user })).status).toBe(400);
  },
);
