import { expect, test } from 'vitest';
import { serverForFile } from '../../testing/file-server.ts';
import { PASSWORD } from '../../testing/visitors.ts';
import { newSetupLink } from './setup.ts';

const server = await serverForFile([], { SIGNALBOX_PROXIES: '192.0.2.1' });
const person = { name: 'First', email: 'first@example.com', password: PASSWORD };

const ask = (url: string, { remoteAddress = '127.0.0.1', ...headers }, payload?: object) =>
  server.app.inject({
    url,
    method: payload ? 'POST' : 'GET',
    payload,
    remoteAddress,
    headers: { host: 'localhost:3000', ...headers },
  });

test.each([
  { remoteAddress: '172.17.0.1' },
  { remoteAddress: '192.0.2.1', 'x-forwarded-for': '127.0.0.1' },
  { host: 'signalbox.example.com' },
  { host: 'localhost.example.com' },
  { host: '127.0.0.1.example.com:3000' },
  { host: '0.0.0.0:3000' },
  { 'x-forwarded-for': '127.0.0.1' },
  { 'x-forwarded-proto': 'https' },
  { forwarded: 'for=192.0.2.7' },
  { 'x-real-ip': '192.0.2.7' },
  { 'cf-connecting-ip': '192.0.2.7' },
  { via: '1.1 proxy' },
])('a caller with %j needs the link', async (from) => {
  expect((await ask('/api/session', from)).json()).toMatchObject({ needsSetup: true, needsSetupLink: true });
  for (const token of [undefined, '', 'a guess']) {
    expect((await ask('/api/setup', from, { ...person, token })).json().error.code).toBe('needs-setup-link');
  }
});

test.each([
  {},
  { host: '127.0.0.1' },
  { remoteAddress: '::1', host: '[::1]:3000' },
  { remoteAddress: '::ffff:127.0.0.1' },
])('a caller at this machine, with %j, needs none', async (from) => {
  expect((await ask('/api/session', from)).json()).toEqual({ person: null, needsSetup: true });
});

test('the link of any start creates the admin, and then every link is spent', async () => {
  const newToken = async () => (await newSetupLink(server.services)).split('/setup/')[1];
  const [earlier, later] = [await newToken(), await newToken()];
  const setUp = (token: string) => ask('/api/setup', { remoteAddress: '172.17.0.1' }, { ...person, token });
  expect((await setUp(earlier)).json().person.role).toBe('admin');
  expect((await setUp(later)).statusCode).toBe(409);
  expect(await newSetupLink(server.services)).toBeUndefined();
  await server.services.db.user.deleteMany();
  for (const token of [earlier, later]) expect((await setUp(token)).statusCode).toBe(403);
});
