import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';

const DOCUMENT = `openapi: 3.0.3
info: { title: Shop }
servers: [{ url: /v1 }]
paths:
  /orders/{id}:
    get:
      operationId: getOrder
      responses: { 200: { headers: { ETag: {} }, content: { application/json: {} } } }
    delete: { operationId: dropOrder }`;

const shop = await startHttpServer(({ path, headers }) =>
  path === '/openapi.yaml'
    ? { body: DOCUMENT }
    : { headers: { etag: '"1"' }, body: { path, as: headers.authorization } },
);
const server = await serverForFile([shop]);
const admin = await server.as('admin');

const document = { url: `${shop.url}/openapi.yaml` };
const settings = { name: 'Shop', baseUrl: `${shop.url}/v1`, credential: 'shop' };
const tools = async (): Promise<[string, boolean, string][]> =>
  (await bodyOf(admin.get('/api/tools'))).tools
    .filter(({ name }: { name: string }) => name.startsWith('shop.'))
    .map(({ name, safeToRepeat, state }: Record<string, unknown>) => [name, safeToRepeat, state]);
const call = () => bodyOf(admin.post('/api/tools/test', { tool: 'shop.getOrder', args: { id: 'a/b' } }));

test('an API is imported, called with its credential, imported again and removed', async () => {
  expect((await admin.post('/api/tools/apis/read', { document })).body.error.message).toContain('private address');
  expect(shop.requests).toEqual([]);
  await bodyOf(admin.put(`/api/tools/hosts/${shop.host}`));
  expect(await bodyOf(admin.post('/api/tools/apis/read', { document }))).toMatchObject({ servers: [settings.baseUrl] });

  const store = (host: string) =>
    bodyOf(admin.put('/api/tools/credentials/shop', { kind: 'bearer', host, label: '', secret: 'planted' }));
  const add = () =>
    admin.post('/api/tools/apis', { slug: 'shop', ...settings, document, operations: ['getOrder', 'dropOrder'] });
  await store('other.example');
  expect((await add()).body.error).toMatchObject({ field: 'credential' });
  await store(shop.host);
  expect((await Promise.all([add(), add()])).map(({ status }) => status).sort()).toEqual([204, 409]);
  const mcp = { slug: 'shop', name: 'Shop', address: { transport: 'http', url: shop.url } };
  expect((await admin.post('/api/tools/servers', mcp)).status).toBe(409);
  expect(await tools()).toEqual([
    ['shop.dropOrder', false, 'ready'],
    ['shop.getOrder', true, 'ready'],
  ]);
  expect(JSON.parse((await call()).message)).toEqual({
    status: 200,
    body: { path: '/v1/orders/a%2Fb', as: 'Bearer [secret]' },
    headers: { etag: '"1"' },
  });

  await bodyOf(admin.put('/api/tools/safe-to-repeat', { tool: 'shop.getOrder', safeToRepeat: false }));
  const again = (operations: string[]) =>
    admin.put('/api/tools/apis/shop', { ...settings, document: { text: DOCUMENT }, operations });
  expect((await again(['gone'])).status).toBe(422);
  await bodyOf(again(['getOrder']));
  await bodyOf(admin.delete('/api/tools/credentials/shop'));
  expect(await tools()).toEqual([['shop.getOrder', false, 'not-set-up']]);
  expect(await call()).toEqual({ ok: false, message: expect.stringContaining('no credential "shop"') });

  await bodyOf(admin.delete('/api/tools/apis/shop'));
  expect(await tools()).toEqual([]);
});
