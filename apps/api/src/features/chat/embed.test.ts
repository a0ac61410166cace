import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';

const model = await startModelServer(() => 'Noted.');
const server = await serverForFile([model], { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model' });
const admin = await server.as('admin');
const { nobody } = server;
const SITE = 'https://shop.example.com';

async function openChat(name: string, attachments?: boolean) {
  const greeting = 'Plan {{input.plan?}}, page {{input.page?}}';
  const { id } = await server.publish(
    flowOf(
      [{ id: 'talk', type: 'prompt', agent: 'agent', greeting, extract: attachments && { proof: { type: 'file' } } }],
      {
        name,
        inputs: { plan: { type: 'text' }, page: { type: 'text' } },
        settings: { attachments },
      },
    ),
  );
  const set = (settings: object) => admin.put(`/api/flows/${id}/public-chat`, { enabled: true, ...settings });
  const newSecret = async (): Promise<string> =>
    (await bodyOf(admin.post(`/api/flows/${id}/public-chat/secret`))).secret;
  const { token } = await bodyOf(set({ origins: ['HTTPS://Shop.Example.com:443/'], openInputs: ['page'] }));
  const page = `/api/public/chat/${token}`;
  const start = (body?: object) => nobody.post(`${page}/chats`, body);
  const visit = async (body?: object) => `${page}/chats/${(await bodyOf(start(body))).id}`;
  return { id, token, page, set, newSecret, secret: await newSecret(), start, visit };
}

const shop = await openChat('Shop', true);
const other = await openChat('Other');

const inAnHour = (): number => Math.floor(Date.now() / 1000) + 3600;
const sign = (claims: object, secret = shop.secret): Promise<string> =>
  new SignJWT({ exp: inAnHour(), ...claims }).setProtectedHeader({ alg: 'HS256' }).sign(Buffer.from(secret));
const upload = (chat: string, content: string | Uint8Array<ArrayBuffer> = 'Paid in full') =>
  nobody.post(`${chat}/files?name=receipt.txt`, new Blob([content]));

describe('sites', () => {
  test('only a listed one is told how to draw the bubble', async () => {
    const listed = await nobody.get(`${shop.page}/bubble`, { origin: SITE });
    expect([listed.body, listed.headers.get('access-control-allow-origin')]).toEqual([
      { title: 'Chat', colour: '#2457c5', signedOnly: false, speech: false },
      SITE,
    ]);
    for (const origin of ['http://shop.example.com', `${SITE}.example.net`, `${SITE}:8443`, 'null']) {
      const { status, headers } = await nobody.get(`${shop.page}/bubble`, { origin });
      expect([status, headers.get('access-control-allow-origin')]).toEqual([403, null]);
      expect((await nobody.post(`${shop.page}/chats`, {}, { origin })).status).toBe(403);
    }
  });

  test('only a listed one may frame the chat, and nobody the app', async () => {
    const framers = async (path: string) => {
      const { headers } = await nobody.get(path);
      return [
        /frame-ancestors ([^;]*)/.exec(headers.get('content-security-policy') ?? '')?.[1],
        headers.has('x-frame-options'),
      ];
    };
    expect(await framers(`/embed.html?chat=${shop.token}`)).toEqual([`'self' ${SITE}`, false]);
    await bodyOf(other.set({ enabled: false }));
    expect(await framers(`/embed.html?chat=${other.token}`)).toEqual([`'self' ${SITE}`, false]);
    await bodyOf(other.set({}));
    expect(await framers('/embed.html?chat=unknown')).toEqual(["'self'", false]);
    expect(await framers(`/chat/${shop.token}`)).toEqual(["'none'", true]);
  });

  test.each(['*', 'https://*.example.com', 'example.com', `${SITE}/help`, 'https://a.com;script-src', 'ftp://a.com'])(
    '%s is no site',
    async (origin) => expect((await shop.set({ origins: [origin] })).status).toBe(400),
  );
});

describe('signed users and input', () => {
  test('the run is the signed user’s, with signed and open input', async () => {
    const user = await sign({ sub: 'ann', input: { plan: 'gold' } });
    const { messages } = await bodyOf(shop.start({ user, input: { page: '/faq' } }));
    expect(messages).toEqual([{ role: 'assistant', text: 'Plan gold, page /faq' }]);
    expect(await server.services.db.run.count({ where: { userId: 'ann' } })).toBe(1);
  });

  test('input that is neither signed nor open is refused', async () => {
    expect((await shop.start({ input: { plan: 'gold' } })).body.error.code).toBe('input-not-open');
  });

  test('a site is told what is wrong with its input', async () => {
    expect((await shop.start({ input: { page: 7 } })).body.error).toMatchObject({ code: 'bad-input', field: 'page' });
  });

  test('a forged user gets nothing', async () => {
    await shop.visit({ user: await sign({ sub: 'bea' }) });
    const [header, , signature] = (await sign({ sub: 'eve' })).split('.');
    const forgeries = [
      'bea',
      [header, (await sign({ sub: 'bea' })).split('.')[1], signature].join('.'),
      new UnsecuredJWT({ sub: 'bea', exp: inAnHour() }).encode(),
      await sign({ sub: 'bea' }, other.secret),
      await sign({ sub: 'bea', exp: 1 }),
      await sign({ sub: 'bea', exp: undefined }),
      await sign({}),
    ];
    for (const user of forgeries) {
      const { status, body } = await shop.start({ user, resume: true });
      expect([status, body.error.code]).toEqual([403, 'bad-user']);
    }
    expect(await server.services.db.run.count({ where: { userId: 'bea' } })).toBe(1);
  });

  test('a user comes back to their own latest chat, and to no other', async () => {
    const user = await sign({ sub: 'cy' });
    await shop.visit({ user });
    const latest = await shop.visit({ user });
    await bodyOf(admin.post(`/api/flows/${shop.id}/chats`, { user: 'cy' }));
    expect(await shop.visit({ user, resume: true })).toBe(latest);
    for (const stranger of [await sign({ sub: 'Cy' }), undefined])
      expect((await shop.start({ user: stranger, resume: true })).status).toBe(201);
  });

  test('a chat for signed users shuts everyone else out, and an admin can still preview it', async () => {
    const members = await openChat('Members');
    const user = await sign({ sub: 'gil' }, members.secret);
    const [strangers, gils] = [await members.visit(), await members.visit({ user })];
    await bodyOf(members.set({ signedOnly: true }));
    expect((await bodyOf(members.set({ title: 'Members' }))).signedOnly).toBe(true);

    expect(await members.start()).toMatchObject({ status: 403, body: { error: { code: 'user-needed' } } });
    expect((await nobody.post(`${strangers}/messages`, { text: 'Hello' })).status).toBe(404);
    expect((await nobody.get(gils)).status).toBe(200);
    const preview = await bodyOf(admin.post(`/api/flows/${members.id}/public-chat/preview-user`));
    expect((await members.start(preview)).status).toBe(201);
  });

  test('a chat with no secret cannot be kept for signed users', async () => {
    const { id } = await server.publish(flowOf([{ id: 'talk', type: 'prompt', agent: 'agent' }], { name: 'Bare' }));
    const { status, body } = await admin.put(`/api/flows/${id}/public-chat`, { enabled: true, signedOnly: true });
    expect([status, body.error.message]).toEqual([422, expect.stringContaining('Make a signing secret')]);
  });

  test('a new secret shuts the chats of the old, and is never shown again', async () => {
    const user = await sign({ sub: 'di' }, other.secret);
    const chat = await other.visit({ user });
    const secret = await other.newSecret();
    expect([(await nobody.get(chat)).status, (await other.start({ user })).status]).toEqual([404, 403]);
    expect((await other.start({ user: await sign({ sub: 'di' }, secret), resume: true })).status).toBe(201);
    for (const path of [`/api/flows/${other.id}/public-chat`, other.page])
      expect((await admin.get(path)).text).not.toMatch(/sbc_|v1\./);
  });
});

describe('attachments', () => {
  test('a file reaches the model and the variable, and the visitor sees only its name', async () => {
    const chat = await shop.visit({ user: await sign({ sub: 'fay' }) });
    const file = await bodyOf(upload(chat));
    const { messages } = await bodyOf(nobody.post(`${chat}/messages`, { text: '', file: { id: file.id } }));
    expect(messages.slice(1)).toEqual([
      { role: 'user', text: '', file: 'receipt.txt' },
      { role: 'assistant', text: 'Noted.' },
    ]);
    expect(JSON.stringify(model.requests.at(-1)?.body.messages)).toContain('Paid in full');
    const run = await server.services.db.run.findFirstOrThrow({ where: { userId: 'fay' } });
    expect((await server.services.runs.result(run.id)).stm).toMatchObject({ proof: file });
  });

  test('another visitor can neither attach nor download it', async () => {
    const file = await bodyOf(upload(await shop.visit()));
    expect((await nobody.post(`${await shop.visit()}/messages`, { text: 'Read it', file })).status).toBe(400);
    expect((await nobody.get(`/api/files/${file.id}`)).status).toBe(401);
  });

  test('a flow that takes none, a large file and one too many are refused', async () => {
    expect((await upload(await other.visit())).body.error.message).toContain('does not take files');
    const chat = await shop.visit();
    expect((await upload(chat, new Uint8Array(SERVER_LIMITS.attachmentBytes + 1))).status).toBe(413);
    for (let count = 0; count < SERVER_LIMITS.attachmentsPerVisitorChat; count++) await bodyOf(upload(chat));
    expect((await upload(chat)).status).toBe(409);
  });
});

test('a visitor rates their own replies, and the team finds them', async () => {
  const [chat, strangers] = [await shop.visit(), await shop.visit()];
  await bodyOf(nobody.post(`${chat}/messages`, { text: 'Hello' }));
  const rate = (where: string, position: number, rating: string | null) =>
    nobody.put(`${where}/ratings/${position}`, { rating });
  const rated = async (rating: string) => (await bodyOf(admin.get(`/api/flows/${shop.id}/runs?rating=${rating}`))).runs;

  await bodyOf(rate(chat, 2, 'good'));
  expect((await rate(chat, 2, 'bad')).body).toEqual({ ratings: [{ position: 2, rating: 'bad' }] });
  const [run, ...others] = await rated('bad');
  expect([others, await rated('good')]).toEqual([[], []]);
  expect((await admin.get(`/api/runs/${run.id}/ratings`)).body.ratings).toMatchObject([
    { rating: 'bad', text: 'Noted.' },
  ]);

  expect((await rate(chat, 1, 'good')).status).toBe(404);
  for (const where of [strangers, `${shop.page}/chats/${run.id}`, chat.replace(shop.page, other.page)])
    expect((await rate(where, 2, 'good')).status).toBe(404);
  expect((await nobody.get(`${strangers}/ratings`)).body).toEqual({ ratings: [] });

  await bodyOf(rate(chat, 2, null));
  expect(await rated('bad')).toEqual([]);
});

test("a site can't sign the id of a WhatsApp sender", async () => {
  expect((await shop.start({ user: await sign({ sub: 'whatsapp:+15550100' }) })).status).toBe(403);
});

test('erasing a signed user takes their chat, its ratings and an upload that was never attached', async () => {
  const { db } = server.services;
  const chat = await shop.visit({ user: await sign({ sub: 'leaver' }) });
  await bodyOf(nobody.post(`${chat}/messages?wait=20`, { text: 'Hello' }));
  await bodyOf(nobody.put(`${chat}/ratings/2`, { rating: 'bad' }));
  const { id } = await bodyOf(upload(chat, 'Never attached'));
  expect(await bodyOf(admin.get('/api/users/held?id=leaver'))).toMatchObject({ chats: 1, ratings: 1 });
  await bodyOf(admin.post('/api/users/erase', { id: 'leaver' }));
  expect([(await nobody.get(chat)).status, await db.file.count({ where: { id } })]).toEqual([404, 0]);
  expect(await bodyOf(admin.get('/api/users/held?id=leaver'))).toMatchObject({ chats: 0, ratings: 0 });
});
