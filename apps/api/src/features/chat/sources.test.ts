import { createHmac } from 'node:crypto';
import { answerCall } from '@signalbox/providers/answer';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { notificationOf, startWhatsAppServer } from '@signalbox/providers/testing/whatsapp-server';
import { expect, test } from 'vitest';
import { bodyOf, Client } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';

/** It cites all that it is shown, and one more. */
const model = await startModelServer(({ system, last, lastRole, functions }) => {
  if (functions.includes('knowledge') && lastRole !== 'tool')
    return { calls: [{ name: 'knowledge', args: { query: last } }] };
  return `Within 30 days ${`${system} ${last}`.match(/\[cite:\w+\]/g)?.join(' ') ?? ''} [cite:00000000].`.replace(
    '  ',
    ' ',
  );
});
const meta = await startWhatsAppServer();
const server = await serverForFile([model, meta], {
  OPENAI_BASE_URL: model.url,
  OPENAI_MODEL: 'model',
  SIGNALBOX_STREAM_CHATS: 'true',
  SIGNALBOX_ALLOWED_HOSTS: meta.host,
});
const [admin, developer, key] = [await server.as('admin'), await server.as('developer'), await server.withApiKey()];
const visitor = new Client(() => server.url);

const TERMS = 'Refunds are given within 30 days.';
const REPLY = { role: 'assistant', text: 'Within 30 days.' };
const CITED = { ...REPLY, sources: [{ file: 'terms.md', passages: [TERMS] }] };

async function upload({ headers }: Client, slug: string, name: string, body: string) {
  return (
    await fetch(`${server.url}/api/knowledge/${slug}/files?name=${name}`, { method: 'POST', headers, body })
  ).json();
}

const setPublic = (slug: string, id: string, isPublic: boolean) =>
  admin.put(`/api/knowledge/${slug}/public`, { ids: [id], isPublic });

/** Gives the id of its public file. */
async function addBase(slug: string): Promise<string> {
  await bodyOf(admin.post('/api/knowledge', { slug, name: slug }));
  await upload(admin, slug, 'staff.md', 'Refunds above 500 need a manager.');
  const { id } = await upload(admin, slug, 'terms.md', TERMS);
  await bodyOf(setPublic(slug, id, true));
  return id;
}

const greet = { id: 'greet', type: 'prompt', agent: 'agent', greeting: 'Hello!' };
const withStep = (slug: string) =>
  flowOf([greet, { id: 'find', type: 'search', knowledge: [slug] }, { id: 'answer', type: 'prompt', agent: 'agent' }], {
    connections: [
      { id: 'asked', from: 'greet', to: 'find', when: { expression: 'exists(previous)' } },
      { id: 'found', from: 'find', to: 'answer' },
    ],
  });
const withTool = (slug: string) => flowOf([greet], { agents: [{ id: 'agent', knowledge: [slug] }] });

function expectNoPrivateName(): void {
  const sent = JSON.stringify(model.requests.at(-1)?.body);
  expect(sent).toContain('need a manager');
  expect(sent).toContain('terms.md');
  expect(sent).not.toContain('staff.md');
}

test('a visitor sees a cited file for as long as it is public', async () => {
  const terms = await addBase('site');
  const { id } = await server.publish(withStep('site'));
  const { token } = await bodyOf(admin.put(`/api/flows/${id}/public-chat`, { enabled: true }));
  const chats = `/api/public/chat/${token}/chats`;
  const chat = `${chats}/${(await bodyOf(visitor.post(chats))).id}`;
  const reply = async () => (await bodyOf(visitor.get(chat))).messages.at(-1);
  expect((await bodyOf(visitor.post(`${chat}/messages`, { text: 'Refunds?' }))).messages.at(-1)).toEqual(CITED);
  expectNoPrivateName();
  await setPublic('site', terms, false);
  expect(await reply()).toEqual(REPLY);
  await setPublic('site', terms, true);
  expect(await reply()).toEqual(CITED);
  await admin.delete(`/api/knowledge/site/files/${terms}`);
  expect(await reply()).toEqual(REPLY);
  expect((await setPublic('site', terms, true)).status).toBe(404);
});

test("an agent's own search is cited alike, through the chat API and on WhatsApp", async () => {
  await addBase('channels');
  const { id } = await server.publish(withTool('channels'));
  const chat = await bodyOf(key.post(`/api/flows/${id}/chats`));
  expect((await bodyOf(key.post(`/api/chats/${chat.id}/messages`, { text: 'Refunds?' }))).messages.at(-1)).toEqual(
    CITED,
  );
  expectNoPrivateName();

  await bodyOf(admin.put('/api/tools/whatsapp', meta.account));
  await bodyOf(admin.put('/api/tools/whatsapp/webhook', { appSecret: 'secret', flowId: id }));
  const message = {
    id: 'wamid.1',
    from: '15550001',
    timestamp: '1749416383',
    type: 'text',
    text: { body: 'Refunds?' },
  };
  const body = notificationOf(meta.account.phoneNumberId, { messages: [message] });
  const signature = `sha256=${createHmac('sha256', 'secret').update(JSON.stringify(body)).digest('hex')}`;
  await visitor.post('/api/whatsapp/webhook', body, { 'x-hub-signature-256': signature });
  await expect
    .poll(() => meta.messages.map(({ text }) => text?.body), { timeout: 20_000, interval: 20 })
    .toEqual(['Hello!', 'Within 30 days.\n\nSources:\n- terms.md']);
});

test('no mark is streamed', async () => {
  const seen: string[] = [];
  const call = {
    id: 'a',
    step: 'a',
    execution: 1,
    key: 'a',
    turn: 0,
    agent: { id: 'agent' },
    instructions: '',
    system: '',
  };
  const offers = { tools: [], knowledge: [], handOffs: [], signals: [] };
  await answerCall(
    { ...call, ...offers, kind: 'agent', messages: [{ role: 'user', text: 'Hi' }], spoken: true, cites: true },
    server.services.providers,
    { onText: (text) => seen.push(text) },
  );
  expect(seen.join('')).toBe(REPLY.text);
});

test('a step gives as many passages as it asks for, none for no query, and fails on a missing base', async () => {
  await addBase('limits');
  const search = async (query: string, base: string) => {
    const args = { query, bases: [base], limit: 1 };
    const call = {
      kind: 'tool',
      id: 'a',
      step: 'a',
      execution: 1,
      key: 'a',
      turn: 0,
      tool: 'knowledge',
      args,
    } as const;
    return (await answerCall(call, server.services.providers)).answer;
  };
  expect(await search('refunds', 'limits')).toEqual({ result: { passages: [expect.anything()] } });
  expect(await search('', 'limits')).toEqual({ result: { passages: [] } });
  expect(await search('refunds', 'gone')).toMatchObject({ link: '/knowledge' });
});

test('a replaced file stays public only if an admin replaced it', async () => {
  await addBase('replaced');
  expect(await upload(admin, 'replaced', 'terms.md', 'Second.')).toMatchObject({ isPublic: true });
  expect(await upload(developer, 'replaced', 'terms.md', 'Third.')).toMatchObject({ isPublic: false });
});
