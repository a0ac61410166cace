import { expect, test } from 'vitest';
import { bodyOf, type Client } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';
import { keepDeadlines } from './deadlines.ts';

const server = await serverForFile();
const admin = await server.as('admin');
const ada = await server.as('tester', 'ada@example.com');
const bo = await server.as('tester', 'bo@example.com');
const key = await server.withApiKey();

const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000, interval: 20 });
const people = ['Ada@example.com', 'bo@example.com', 'cy@example.com'];
const desk = await server.publish(
  flowOf(
    [
      { id: 'note', type: 'set', values: { order: 'A-7' } },
      { id: 'person', type: 'handover', message: 'One moment.', title: 'Order {{order}}', people },
      { id: 'back', type: 'end', message: 'Noted: {{previous}}' },
      { id: 'sorry', type: 'end', message: 'Nobody is here.' },
    ],
    {
      connections: [
        { id: 'a', from: 'note', to: 'person' },
        { id: 'b', from: 'person', to: 'back', exit: 'returned' },
        { id: 'c', from: 'person', to: 'sorry', exit: 'unanswered' },
      ],
    },
  ),
);

async function handedOver(flowId = desk.id) {
  const chat = await bodyOf(key.post(`/api/flows/${flowId}/chats`));
  const { id } = await server.services.db.handover.findFirstOrThrow({ where: { runId: chat.id } });
  const read = () => bodyOf(key.get(`/api/chats/${chat.id}`));
  return {
    ...{ id, chat, read },
    lines: async () =>
      (await read()).messages.map(({ role, by, text }: Record<string, string>) => `${by ?? role}: ${text}`),
    write: (text: string) => bodyOf(key.post(`/api/chats/${chat.id}/messages`, { text })),
    act: (who: Client, act: string, text?: string, headers?: Record<string, string>) =>
      who.post(`/api/handovers/${id}/acts`, { act, text }, headers),
    async runOutOfTime() {
      await server.services.db.handover.update({ where: { id }, data: { dueAt: new Date() } });
      await keepDeadlines(server.services);
    },
  };
}

test('one person gets the chat, talks with its user across a restart, and hands it back', async () => {
  const { id, chat, act, write, read, lines } = await handedOver();
  expect(chat).toMatchObject({ status: 'listening', waitingFor: 'person' });
  await write('Hello?');
  expect(await bodyOf(ada.get(`/api/handovers/${id}`))).toMatchObject({
    ...{ title: 'Order A-7', status: 'waiting', variables: { order: 'A-7' } },
    messages: [{ text: 'One moment.', notice: true }, { text: 'Hello?' }],
  });
  const stranger = await server.as('developer');
  expect([(await act(stranger, 'take')).status, (await stranger.get(`/api/handovers/${id}`)).status]).toEqual([
    403, 403,
  ]);
  expect((await bodyOf(stranger.get('/api/handovers'))).handovers).toEqual([]);
  expect((await act(ada, 'say', 'Too soon')).status).toBe(409);

  const [first, second] = await Promise.all([act(ada, 'take'), act(bo, 'take')]);
  expect([first.status, second.status].sort()).toEqual([200, 409]);
  const [winner, loser, name] = first.status === 200 ? ([ada, bo, 'ada'] as const) : ([bo, ada, 'bo'] as const);
  expect((await act(winner, 'take')).status).toBe(200);
  for (const deed of ['say', 'leave', 'end']) {
    expect((await act(loser, deed, 'Mine')).body.error.message).toBe(`${name} has this chat.`);
  }
  expect((await bodyOf(winner.get('/api/handovers'))).handovers).toMatchObject([{ isYours: true, needsReply: true }]);
  const once = { 'idempotency-key': 'hi' };
  await Promise.all([act(winner, 'say', 'Hi', once), act(winner, 'say', 'Hi', once)]);
  await soon(read).toMatchObject({ status: 'listening', person: name });

  await server.restart();
  await write('Thanks');
  await act(winner, 'say', 'Bye');
  await act(winner, 'return', 'refunded');
  expect((await act(winner, 'return', 'refunded')).status).toBe(200);
  await soon(async () => (await read()).status).toBe('ended');
  expect(await lines()).toEqual([
    ...['assistant: One moment.', 'user: Hello?', `${name}: Hi`, 'user: Thanks', `${name}: Bye`],
    'assistant: Noted: refunded',
  ]);
  expect(await read()).not.toHaveProperty('person');
});

test('a chat waits anew when its person leaves, goes away or is removed, and then times out', async () => {
  const { act, read, lines, runOutOfTime } = await handedOver();
  const cy = await server.as('tester', 'cy@example.com');
  const { id: cyId } = await server.services.db.user.findUniqueOrThrow({ where: { email: 'cy@example.com' } });
  const remove = () => bodyOf(admin.delete(`/api/people/${cyId}`));
  for (const letGo of [() => act(cy, 'leave'), () => act(admin, 'leave'), runOutOfTime, remove]) {
    await bodyOf(act(cy, 'take'));
    await soon(read).toMatchObject({ person: 'cy' });
    await letGo();
    await soon(read).toMatchObject({ waitingFor: 'person' });
  }
  await runOutOfTime();
  await soon(lines).toEqual(['assistant: One moment.', 'assistant: Nobody is here.']);
  expect((await act(ada, 'take')).body.error.message).toContain('in time');
});

test('a cancelled run leaves the inbox', async () => {
  const { id, chat, act } = await handedOver();
  await bodyOf(act(ada, 'take'));
  await bodyOf(admin.post(`/api/runs/${chat.id}/cancel`));
  await soon(() => bodyOf(ada.get(`/api/handovers/${id}`))).toMatchObject({ status: 'withdrawn' });
  expect((await act(ada, 'say', 'Hi')).body.error.message).toBe('This chat has ended.');
});

test('with no way on, a chat can be ended and not handed back', async () => {
  const { act, read } = await handedOver((await server.publish(flowOf([{ id: 'person', type: 'handover' }]))).id);
  expect((await act(ada, 'take')).status).toBe(403);
  await bodyOf(act(admin, 'take'));
  expect((await act(admin, 'return')).status).toBe(409);
  await bodyOf(act(admin, 'end'));
  await soon(read).toMatchObject({ status: 'ended', messages: [{ role: 'assistant' }] });
});

test('a chat that waits for a review says so', async () => {
  const steps = [
    { id: 'check', type: 'review' },
    { id: 'done', type: 'end', message: 'Done' },
  ];
  const { id } = await server.publish(
    flowOf(steps, { connections: [{ id: 'a', from: 'check', to: 'done', exit: 'approved' }] }),
  );
  expect(await bodyOf(key.post(`/api/flows/${id}/chats`))).toMatchObject({ status: 'replying', waitingFor: 'review' });
});
