import { FEED_CLOSE } from '@signalbox/contracts/close-codes';
import { expect, test } from 'vitest';
import { runLogged } from '../../runtime/log/topics.ts';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { APPROVE, auditEntries, REQUEST, reviewOf } from '../../testing/policies.ts';
import { flowOf } from '../../testing/runs.ts';

const server = await serverForFile();
const admin = await server.as('admin');
const key = await server.withApiKey();
const { db, database } = server.services;

await server.publish(flowOf([{ id: 'in', type: 'trigger', kind: 'tool' }], { name: 'Inner' }));
const flow = await server.publish(
  flowOf(
    [
      { id: 'own', type: 'remember', values: { secret: '{{input.secret}}' } },
      { id: 'keyed', type: 'remember', key: 'of-{{input.secret}}', values: { seen: true } },
      { id: 'call', type: 'action', tool: 'flow:inner', args: { secret: '{{input.secret}}' } },
      {
        id: 'file',
        type: 'action',
        tool: 'write_file',
        args: { name: '{{input.secret}}.txt', text: '{{input.secret}}' },
      },
      { id: 'check', type: 'review', title: '{{input.secret}}' },
    ],
    {
      name: 'Desk',
      connections: [
        ['own', 'keyed'],
        ['keyed', 'call'],
        ['call', 'file'],
        ['file', 'check'],
      ].map(([from, to]) => ({ id: `to-${to}`, from, to })),
    },
  ),
);

async function visit(user: string, secret: string): Promise<string> {
  const { id } = await bodyOf(key.post(`/api/flows/${flow.id}/runs`, { user, input: { secret } }));
  await reviewOf(admin, secret);
  return id;
}

/** Every table that has the text in some row, the queue's too. */
async function tablesWith(text: string): Promise<string[]> {
  const { rows } = await database.pool.query(`
    select format('%I.%I', schemaname, tablename) as name from pg_tables where schemaname in (current_schema(), 'dbos')`);
  const found = rows.map(({ name }) => `select '${name}' as name from ${name} row where strpos(row::text, $1) > 0`);
  return (await database.pool.query(found.join(' union '), [text])).rows.map(({ name }) => name.split('.')[1]).sort();
}

const erase = (id: string, more = {}) => bodyOf(admin.post('/api/users/erase', { id, ...more }));
const held = (id: string) => bodyOf(admin.get(`/api/users/held?${new URLSearchParams({ id })}`));

test('all that is held about a user is shown and erased, and nothing of another', async () => {
  const [expired, waiting] = [await visit('a/b', 'quince-1'), await visit('a/b', 'quince-2')];
  await visit('other', 'medlar');
  await db.run.delete({ where: { id: expired } });
  expect((await bodyOf(admin.get('/api/users?search=A/'))).users).toMatchObject([{ id: 'a/b', runs: 3, values: 3 }]);
  expect(await held('a/b')).toMatchObject({ runs: 3, files: 1, reviews: 1 });
  expect(await tablesWith('quince')).toEqual(
    expect.arrayContaining(['audit_entries', 'files', 'memory_values', 'reviews']),
  );
  const before = [await held('other'), await tablesWith('medlar')];

  expect(await erase('a/b')).toEqual({ runs: 3, files: 1, values: 3 });
  expect(await tablesWith('quince')).toEqual([]);
  expect([await tablesWith(waiting), await tablesWith('a/b')]).toEqual([['audit_entries'], ['audit_entries']]);
  expect(await db.fileContent.count()).toBe(1);
  expect([await held('other'), await tablesWith('medlar')]).toEqual(before);
  expect(await auditEntries(admin, { action: 'user.erased' })).toMatchObject([
    { subject: 'a/b', details: { runs: 3 } },
  ]);
  expect(await erase('a/b')).toEqual({ runs: 0, files: 0, values: 0 });
});

test('values under a key can be spared, found and forgotten', async () => {
  await visit('kim', 'sloe');
  await erase('kim', { keepKeyed: true });
  const { values } = await bodyOf(admin.get('/api/memory?search=SLOE'));
  expect(values).toMatchObject([{ owner: 'of-sloe', name: 'seen', value: true }]);
  expect((await admin.post('/api/memory/forget', values[0])).status).toBe(204);
  expect(await tablesWith('sloe')).toEqual([]);
});

test('a user is erased while a person has their chat, and another user’s chat stays in the inbox', async () => {
  const steps = [{ id: 'person', type: 'handover', title: '{{input.secret}}' }];
  const help = await server.publish(flowOf(steps, { name: 'Help' }));
  const act = (id: string, body: object) => admin.post(`/api/handovers/${id}/acts`, body);
  const inbox = async (show: string) => (await bodyOf(admin.get(`/api/handovers?show=${show}`))).handovers;
  async function takenChat(user: string, secret: string) {
    const chat = await bodyOf(key.post(`/api/flows/${help.id}/chats`, { user, input: { secret } }));
    const { id } = await db.handover.findFirstOrThrow({ where: { runId: chat.id } });
    await bodyOf(act(id, { act: 'take' }));
    await bodyOf(act(id, { act: 'say', text: `About ${secret}?` }));
    await bodyOf(key.post(`/api/chats/${chat.id}/messages`, { text: `Yes, ${secret}` }));
    return { id, runId: chat.id };
  }
  const [ended, open] = [await takenChat('max', 'rowan-1'), await takenChat('max', 'rowan-2')];
  const other = await takenChat('ned', 'hazel');
  await bodyOf(act(ended.id, { act: 'end' }));
  expect(await tablesWith('rowan')).toContain('handovers');

  expect(await erase('max')).toMatchObject({ runs: 2 });
  expect(await tablesWith('rowan')).toEqual([]);
  expect([await inbox('open'), await inbox('closed')]).toMatchObject([[{ id: other.id, status: 'taken' }], []]);
  expect((await act(open.id, { act: 'say', text: 'Still there?' })).status).toBe(404);
  expect((await key.post(`/api/chats/${open.runId}/messages`, { text: 'Hello?' })).status).toBe(404);
  expect(await auditEntries(admin, { action: 'handover.ended' })).toMatchObject([
    { subject: 'Help', details: { handoverId: ended.id, heldBy: 'Test Admin', erased: true } },
  ]);
});

test('a page whose chat is deleted hears that it has ended, so that it starts no other', async () => {
  const { id } = await server.publish(flowOf([{ id: 'ask', type: 'prompt', agent: 'agent', greeting: 'Hello' }]));
  const { token } = await bodyOf(admin.put(`/api/flows/${id}/public-chat`, { enabled: true }));
  const chats = `/api/public/chat/${token}/chats`;
  const chat = await bodyOf(server.nobody.post(chats));
  const feed = await server.nobody.socket(`${chats}/${chat.id}/feed`);
  await feed.waitFor(({ type }) => type === 'chat');
  // An erasure can delete the run before the feed has read its end.
  const run = await db.run.findFirstOrThrow({ where: { flowId: id } });
  await db.run.delete({ where: { id: run.id } });
  server.services.pubsub.publish(runLogged(run.id));
  expect(await feed.closed).not.toBe(FEED_CLOSE.notFound);
  expect(feed.messages.at(-1)).toEqual({ type: 'chat', chat: { id: chat.id, status: 'ended', messages: [] } });
});

test("the policy's decision stays in the audit log, without its arguments", async () => {
  const connections = [{ id: 'c', from: 'go', to: 'ok' }];
  await server.publish(
    flowOf(
      [
        { id: 'go', ...REQUEST },
        { id: 'ok', ...APPROVE },
      ],
      { name: 'Policy', connections },
    ),
    { activate: true },
  );
  await bodyOf(admin.put('/api/gateway/settings', { governActions: true }));
  await visit('lou', 'damson');
  await erase('lou');
  expect(await tablesWith('damson')).toEqual([]);
  expect(await auditEntries(admin, { action: 'request.decided' })).toContainEqual(
    expect.objectContaining({ outcome: 'approve', details: expect.objectContaining({ args: {}, erased: true }) }),
  );
});
