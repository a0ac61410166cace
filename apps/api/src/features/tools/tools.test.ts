import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startMcpServer } from '@signalbox/providers/testing/mcp-server';
import { startModelServer, TEST_MODELS } from '@signalbox/providers/testing/model-server';
import { startWhatsAppServer } from '@signalbox/providers/testing/whatsapp-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';

const SECRET = 'planted-secret-8c1f';
const echo = await startHttpServer(({ headers }) => ({ body: { got: headers.authorization } }));
const mcp = await startMcpServer(
  {
    'look.up': { annotations: { readOnlyHint: true }, run: (args) => args },
    pay: { run: () => 'paid' },
    void: { run: () => 'void' },
  },
  { token: SECRET },
);
const whatsApp = await startWhatsAppServer();
const model = await startModelServer(() => 'ready');
const server = await serverForFile([echo, mcp, whatsApp, model], {
  SIGNALBOX_ALLOWED_HOSTS: `${mcp.host},${whatsApp.host}`,
});
const admin = await server.as('admin');

const tryTool = (tool: string, args: object) => bodyOf(admin.post('/api/tools/test', { tool, args }));
const entryOf = async (tool: string) =>
  (await bodyOf(admin.get('/api/tools'))).tools.find(({ name }: { name: string }) => name === tool);

test('a private host is called only while an admin allows it, with a credential that stays hidden', async () => {
  await bodyOf(admin.put('/api/tools/credentials/crm', { kind: 'bearer', host: echo.host, label: '', secret: SECRET }));
  expect((await entryOf('http')).inputSchema.properties.auth.enum).toEqual(['crm']);
  const call = () => tryTool('http', { url: echo.url, auth: 'crm' });
  const refused = { ok: false, message: expect.stringContaining('has a private address') };
  expect(await call()).toEqual(refused);

  await bodyOf(admin.put(`/api/tools/hosts/${echo.host}`));
  expect(await call()).toEqual({ ok: true, message: expect.stringContaining('Bearer [secret]') });
  await bodyOf(admin.delete(`/api/tools/hosts/${echo.host}`));
  expect(await call()).toEqual(refused);
  expect(echo.requests.map(({ headers }) => headers.authorization)).toEqual([`Bearer ${SECRET}`]);
});

test("an MCP server's tools join the catalogue, and keep an admin's marks when read again", async () => {
  const setting = { name: 'Bank', address: { transport: 'http', url: mcp.url } };
  const save = (rest: object) => admin.put('/api/tools/servers/bank', { ...setting, ...rest });
  const added = await bodyOf(admin.post('/api/tools/servers', { ...setting, slug: 'bank' }));
  expect(added).toEqual({ ok: false, message: expect.stringContaining('refused the sign-in') });
  expect((await bodyOf(admin.get('/api/tools'))).servers).toEqual([{ slug: 'bank', name: 'Bank', state: 'failing' }]);

  expect((await save({ secrets: { Authorization: `Bearer ${SECRET}` } })).body).toEqual({
    ok: true,
    message: 'Bank has 3 tools.',
  });
  expect(await entryOf('bank.look.up')).toMatchObject({
    state: 'ready',
    safeToRepeat: true,
    server: { tool: 'look.up' },
  });
  expect(await entryOf('bank.pay')).toMatchObject({ safeToRepeat: false });
  expect(JSON.parse((await tryTool('bank.look.up', { id: 7 })).message)).toEqual({ id: 7 });

  await bodyOf(admin.put('/api/tools/safe-to-repeat', { tool: 'bank.look.up', safeToRepeat: false }));
  expect((await save({})).body.ok).toBe(true);
  expect(await entryOf('bank.look.up')).toMatchObject({ safeToRepeat: false });
  expect((await save({ address: { transport: 'http', url: echo.url } })).body.error.field).toBe('secrets');
  expect((await save({ address: { transport: 'stdio', command: 'node', args: [] }, secrets: {} })).text).toContain(
    'SIGNALBOX_ALLOW_STDIO',
  );
});

test('WhatsApp is checked when it is saved, and then sends', async () => {
  const message = { to: '+1 555 0100', text: 'Hello' };
  expect((await entryOf('whatsapp')).state).toBe('not-set-up');
  expect((await tryTool('whatsapp', message)).message).toContain('WhatsApp is not connected');
  await bodyOf(admin.put('/api/tools/whatsapp', { ...whatsApp.account, accessToken: 'expired' }));
  expect((await entryOf('whatsapp')).state).toBe('failing');

  expect((await admin.put('/api/tools/whatsapp', whatsApp.account)).body.message).toBe(
    'Connected as Test Hotel (+1 555-0100).',
  );
  expect((await tryTool('whatsapp', message)).ok).toBe(true);
  expect(whatsApp.messages).toMatchObject([{ to: '+15550100', text: { body: 'Hello' } }]);
});

test("the model server's key is kept for that server alone", async () => {
  const settings = { baseUrl: model.url, defaultModel: 'main-model', timeoutSeconds: 30 };
  const save = (rest: object) => admin.put('/api/models/settings', { ...settings, ...rest });
  expect((await bodyOf(admin.get('/api/models'))).ready).toBe(false);
  await bodyOf(save({ apiKey: SECRET }));
  expect((await save({})).body).toEqual({ ...settings, source: 'saved', hasKey: true });
  expect((await save({ baseUrl: echo.url })).body.error.field).toBe('apiKey');

  expect(await bodyOf(admin.get('/api/models'))).toEqual({
    ready: true,
    defaultModel: 'main-model',
    names: TEST_MODELS,
    providers: [{ name: 'main', isDefault: true }],
  });
  expect(await bodyOf(admin.post('/api/models/test'))).toEqual({ ok: true, message: 'main-model answered.' });
  expect(model.requests[0]?.headers.authorization).toBe(`Bearer ${SECRET}`);
});

test('no secret comes back, or is stored as it was typed', async () => {
  const { db } = server.services;
  const answers = await Promise.all(
    ['tools', 'tools/settings', 'models/settings', 'audit'].map((path) => bodyOf(admin.get(`/api/${path}`))),
  );
  const everything = JSON.stringify([
    answers,
    await db.fact.findMany(),
    await db.modelProvider.findMany(),
    await db.credential.findMany(),
    await db.mcpServer.findMany(),
  ]);
  expect(everything).toContain('Authorization');
  for (const secret of [SECRET, whatsApp.account.accessToken]) expect(everything).not.toContain(secret);
});
