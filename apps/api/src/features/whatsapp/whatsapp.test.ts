import { createHmac } from 'node:crypto';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { notificationOf, startWhatsAppServer } from '@signalbox/providers/testing/whatsapp-server';
import { expect, test } from 'vitest';
import { bodyOf, Client } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';
import { Relay } from './relay.ts';

const SETTINGS = '/api/tools/whatsapp/webhook';
const APP_SECRET = 'app-secret';
const LONG = ['a', 'b'].map((letter) => letter.repeat(3000));

const refusals = new Map<string | undefined, number>();
const meta = await startWhatsAppServer(({ text }) => {
  const code = refusals.get(text?.body);
  refusals.delete(text?.body);
  return code ? { code, details: 'Refused' } : undefined;
});
const model = await startModelServer(({ last }) => (last === 'long' ? LONG.join('\n\n') : `Re: ${last}`));
const env = { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'model', SIGNALBOX_ALLOWED_HOSTS: meta.host };
const server = await serverForFile([meta, model], env);
const admin = await server.as('admin');
const outside = new Client(() => server.url);

const desk = await server.publish(
  flowOf(
    [
      { id: 'talk', type: 'prompt', agent: 'agent', greeting: 'Hello!' },
      { id: 'end', type: 'end', message: 'Goodbye!' },
    ],
    { connections: [{ id: 'done', from: 'talk', to: 'end', when: { expression: "previous == 'bye'" } }] },
  ),
);
await bodyOf(admin.put('/api/tools/whatsapp', meta.account));
await bodyOf(admin.put(SETTINGS, { appSecret: APP_SECRET, flowId: desk.id }));

async function notify(value: object, secret = APP_SECRET): Promise<number> {
  const body = notificationOf(meta.account.phoneNumberId, value);
  const signature = `sha256=${createHmac('sha256', secret).update(JSON.stringify(body)).digest('hex')}`;
  return (await outside.post('/api/whatsapp/webhook', body, { 'x-hub-signature-256': signature })).status;
}
const message = (from: string, body: string, second = 0) => ({
  id: `wamid.${from}.${body}`,
  [from.includes('.') ? 'from_user_id' : 'from']: from,
  timestamp: String(1749416383 + second),
  type: 'text',
  text: { body },
});
const sentTo = (who: string) =>
  meta.messages.filter(({ to, recipient }) => to === `+${who}` || recipient === who).map(({ text }) => text?.body);
const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000, interval: 20 });
const runOf = (who: string) => server.services.db.run.findFirstOrThrow({ where: { startedBy: `WhatsApp +${who}` } });
const undeliveredIn = async (id: string) => (await bodyOf(admin.get(`/api/runs/${id}/undelivered`))).messages;

test('the handshake needs the verify token, and a call the signature', async () => {
  const { verifyToken } = await bodyOf(admin.post(`${SETTINGS}/verify-token`));
  const shake = (token: string) =>
    outside.get(`/api/whatsapp/webhook?hub.mode=subscribe&hub.challenge=1158201444&hub.verify_token=${token}`);
  expect((await shake('guess')).status).toBe(403);
  expect(await notify({ messages: [message('15550001', 'forged')] }, 'guess')).toBe(401);
  expect((await bodyOf(admin.get(SETTINGS))).setup).toMatchObject({ isVerified: false, waiting: 0 });
  expect(await shake(verifyToken)).toMatchObject({ status: 200, text: '1158201444' });
  expect((await bodyOf(admin.get(SETTINGS))).setup.isVerified).toBe(true);
});

test('each sender has a chat, which hears each message once, in the order written, and starts anew after its end', async () => {
  // As another server would, it competes for the same senders.
  const rival = new Relay(server.services);
  const competing = setInterval(() => void rival.tendDue(), 10);
  const [ada, bo] = ['15550002', 'US.13491208655302741918'];
  const messages = [message(ada, 'again', 3), message(bo, 'hi'), message(ada, 'bye', 2), message(ada, 'long', 1)];
  try {
    expect(await Promise.all([notify({ messages }), notify({ messages })])).toEqual([200, 200]);
    await soon(() => sentTo(ada)).toEqual(['Hello!', ...LONG, 'Goodbye!', 'Hello!', 'Re: again']);
    await notify({ messages: [...messages, message(bo, 'more', 5)] });
    await soon(() => sentTo(bo)).toEqual(['Hello!', 'Re: hi', 'Re: more']);
    expect(sentTo(ada)).toHaveLength(6);
  } finally {
    clearInterval(competing);
    await rival.stop();
  }
});

test('a reply that meets a rate limit keeps its place, and one that is refused shows on the run', async () => {
  refusals.set('Re: one', 131056).set('Re: two', 131026);
  await notify({ messages: ['one', 'two', 'three'].map((body) => message('15550003', body)) });
  await soon(() => sentTo('15550003')).toEqual(['Hello!', 'Re: one', 'Re: three']);
  expect(await undeliveredIn((await runOf('15550003')).id)).toMatchObject([
    { step: null, to: '+15550003', text: 'Re: two', error: expect.stringContaining('131026') },
  ]);
});

test('a reply that a dead server was sending is not sent again, and those behind it go out', async () => {
  const { db } = server.services;
  const { id: runId } = await runOf('15550003');
  const sender = { id: '+15550004', phone: '+15550004', heldBy: 'dead', heldUntil: new Date(0) };
  await db.whatsAppSender.create({ data: sender });
  const reply = { runId, senderId: sender.id, to: sender.phone, createdAt: new Date() };
  const states = ['sending', 'queued'] as const;
  await db.whatsAppOutgoing.createMany({
    data: states.map((state, id) => ({ ...reply, id: `${id}`, text: state, state })),
  });
  await new Relay(server.services).findUnread();
  await soon(() => sentTo('15550004')).toEqual(['queued']);
  expect((await undeliveredIn(runId)).at(-1)).toMatchObject({
    text: 'sending',
    error: expect.stringContaining('not sent again'),
  });
});

test("a failure that Meta reports shows on the tool's run, however early it comes, until it is delivered after all", async () => {
  const id = `wamid.${meta.messages.length + 1}`;
  const errors = [{ code: 131047, title: 'Re-engagement message' }];
  await notify({
    statuses: [
      { id, status: 'failed', errors },
      { id, status: 'sent' },
    ],
  });
  const tell = { id: 'tell', type: 'action', tool: 'whatsapp', args: { to: '+15550005', text: 'Ready' } };
  const run = await bodyOf(admin.post(`/api/flows/${(await server.publish(flowOf([tell]))).id}/runs?wait=20`, {}));
  expect(await undeliveredIn(run.id)).toMatchObject([
    { step: 'tell', text: 'Ready', error: expect.stringMatching(/131047: Re-engagement message.*Send a template/) },
  ]);
  await notify({
    statuses: [
      { id, status: 'delivered' },
      { id, status: 'failed', errors },
    ],
  });
  expect(await undeliveredIn(run.id)).toEqual([]);
});

test('messages wait while the flow is unpublished, and a flow that never listens answers each once', async () => {
  await bodyOf(admin.delete(`/api/flows/${desk.id}/publish`));
  await notify({
    messages: [message('15550002', 'anyone?', 9)],
    contacts: [{ wa_id: '15550002', profile: { name: 'Ada' } }],
  });
  await soon(() => server.services.db.whatsAppSender.count({ where: { problem: { not: null } } })).toBe(1);
  expect((await bodyOf(admin.get(SETTINGS))).setup).toMatchObject({
    problem: 'The flow is not published.',
    waiting: 1,
  });

  const echo = [{ id: 'end', type: 'end', message: '{{input.name}} {{input.from}} {{input.message}}' }];
  const needy = await server.publish(flowOf(echo, { inputs: { order: { type: 'text', required: true } } }));
  expect((await admin.put(SETTINGS, { flowId: needy.id })).status).toBe(422);
  await bodyOf(admin.put(SETTINGS, { flowId: (await server.publish(flowOf(echo))).id }));
  await soon(async () => (await bodyOf(admin.get(SETTINGS))).setup).toMatchObject({ problem: null, waiting: 0 });
  expect(sentTo('15550002').slice(6)).toEqual(['Ada +15550002 anyone?']);
});

test('a sender is a user, who is remembered from chat to chat until they are erased', async () => {
  const counting = [
    { id: 'known', type: 'recall', fields: { count: { type: 'number', default: 0 } } },
    { id: 'keep', type: 'remember', values: { count: '{{= stm.known.count + 1 }}' } },
    { id: 'end', type: 'end', message: 'Seen {{known.count}}' },
  ];
  await bodyOf(admin.put(SETTINGS, { flowId: (await server.publish(flowOf(counting))).id }));
  const [cy, di] = ['15550077', 'US.77'];
  await notify({ messages: [message(cy, 'one', 1), message(cy, 'two', 2), message(di, 'one')] });
  await soon(() => [sentTo(cy), sentTo(di)]).toEqual([['Seen 0', 'Seen 1'], ['Seen 0']]);
  await bodyOf(admin.post('/api/users/erase', { id: `whatsapp:+${cy}` }));
  expect(await server.services.db.whatsAppSender.count({ where: { phone: `+${cy}` } })).toBe(0);
  await notify({ messages: [message(cy, 'three', 3)] });
  await soon(() => sentTo(cy)).toEqual(['Seen 0', 'Seen 1', 'Seen 0']);
});

test('a person who has taken a chat writes to its sender, and hears from them', async () => {
  const { id: flowId } = await server.publish(flowOf([{ id: 'person', type: 'handover', message: 'One moment.' }]));
  await bodyOf(admin.put(SETTINGS, { appSecret: APP_SECRET, flowId }));
  const who = '15550009';
  await notify({ messages: [message(who, 'help')] });
  await soon(() => server.services.db.handover.count()).toBe(1);
  const path = `/api/handovers/${(await server.services.db.handover.findFirstOrThrow()).id}`;
  const heard = async () => (await bodyOf(admin.get(path))).messages.at(-1).text;
  await soon(heard).toBe('help');
  await bodyOf(admin.post(`${path}/acts`, { act: 'take' }));
  await bodyOf(admin.post(`${path}/acts`, { act: 'say', text: 'Here I am.' }));
  await soon(() => sentTo(who)).toEqual(['One moment.', 'Here I am.']);
  await notify({ messages: [message(who, 'thanks', 1)] });
  await soon(heard).toBe('thanks');
});
