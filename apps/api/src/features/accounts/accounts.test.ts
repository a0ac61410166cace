import { expect, test } from 'vitest';
import { serverForFile } from '../../testing/file-server.ts';
import { PASSWORD } from '../../testing/visitors.ts';

const server = await serverForFile();

const signIn = (email: string, password = PASSWORD, client = server.nobody) =>
  client.post('/api/session', { email, password });

test('of two first visits at once, one creates the admin', async () => {
  expect((await server.nobody.get('/api/session')).body).toEqual({ person: null, needsSetup: true });
  const rival = { name: 'Rival', email: 'rival@example.com', password: PASSWORD };
  const answers = await Promise.all(
    [1, 2].map((n) => server.nobody.post('/api/setup', { ...rival, email: `${n}@example.com` })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await server.nobody.get('/api/session')).body).toEqual({ person: null, needsSetup: false });
  await server.services.db.user.deleteMany();
});

test('signing in takes the address in any case, and the cookie is hidden from scripts', async () => {
  const { person } = await server.as('admin');
  const client = server.nobody;
  const answer = await signIn(' Admin@Example.com ', PASSWORD, client);
  expect(answer.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
  expect((await client.get('/api/session')).body.person).toEqual(person);
});

test('a wrong password and an unknown address get the same answer', async () => {
  const wrong = await signIn('admin@example.com', 'not the password');
  expect(wrong.status).toBe(401);
  expect((await signIn('nobody@example.com')).text).toBe(wrong.text);
});

test('there is no open sign-up', async () => {
  const body = { name: 'New', email: 'new@example.com', password: PASSWORD };
  expect((await server.nobody.post('/api/auth/sign-up/email', body)).status).toBe(404);
  expect((await server.nobody.post('/api/setup', body)).status).toBe(409);
});

test('signing out ends the session on the server', async () => {
  const client = server.nobody;
  await signIn('admin@example.com', PASSWORD, client);
  const { cookie } = client.headers;
  await client.delete('/api/session');
  expect((await server.nobody.get('/api/people', { cookie })).status).toBe(401);
});

test('a session lasts longer when the page is opened, and ends when it has expired', async () => {
  const client = server.nobody;
  await signIn('admin@example.com', PASSWORD, client);
  const { session } = server.services.db;
  const where = { token: client.headers.cookie.split(/[=.]/).at(-2) };
  const inDays = (days: number) => new Date(Date.now() + days * 86_400_000);
  await session.update({ where, data: { expiresAt: inDays(1) } });
  expect((await client.get('/api/session')).headers.get('set-cookie')).toContain('Max-Age=604800');
  expect(await session.count({ where: { ...where, expiresAt: { gt: inDays(6) } } })).toBe(1);
  await session.update({ where, data: { expiresAt: inDays(-1) } });
  expect((await client.get('/api/people')).status).toBe(401);
});

test('an invitation works once, with the address and role that the admin chose', async () => {
  const admin = await server.as('admin');
  const { token } = (await admin.post('/api/invitations', { email: 'Guest@example.com', role: 'tester' })).body;
  const join = (password: string) =>
    server.nobody.post(`/api/join/${token}`, { name: 'Guest', password, role: 'admin' });
  expect((await join('short')).body.error).toMatchObject({ field: 'password' });
  expect((await join(PASSWORD)).body.person).toMatchObject({ email: 'guest@example.com', role: 'tester' });
  expect((await join(PASSWORD)).status).toBe(404);
  expect((await admin.post('/api/invitations', { email: 'guest@example.com', role: 'admin' })).status).toBe(409);
});

test('an invitation that is replaced, withdrawn or old no longer works', async () => {
  const admin = await server.as('admin');
  const invite = async (email: string) => (await admin.post('/api/invitations', { email, role: 'tester' })).body;
  const [replaced, withdrawn, old] = [
    await invite('a@example.com'),
    await invite('b@example.com'),
    await invite('c@example.com'),
  ];
  const current = await invite('a@example.com');
  await admin.delete(`/api/invitations/${withdrawn.id}`);
  await server.services.db.invitation.update({ where: { id: old.id }, data: { expiresAt: new Date(0) } });
  const statuses = [replaced, withdrawn, old, current].map(
    async ({ token }) => (await server.nobody.get(`/api/join/${token}`)).status,
  );
  expect(await Promise.all(statuses)).toEqual([404, 404, 404, 200]);
});

test('a new password signs the person out everywhere else', async () => {
  const here = await server.as('developer');
  const expiresAt = new Date(Date.now() + 3_600_000);
  const userId = here.person.id;
  // More than better-auth reads at once.
  const data = Array.from({ length: 150 }, (_, n) => ({ id: `old ${n}`, token: `old ${n}`, userId, expiresAt }));
  await server.services.db.session.createMany({ data });
  const elsewhere = server.nobody;
  await signIn('developer@example.com', PASSWORD, elsewhere);
  const change = (current: string) => here.put('/api/session/password', { current, password: 'another long password' });
  expect((await change('wrong')).body.error).toMatchObject({ field: 'current' });
  expect((await change(PASSWORD)).status).toBe(204);
  expect((await here.get('/api/people')).status).toBe(200);
  expect((await elsewhere.get('/api/people')).status).toBe(401);
  expect(await server.services.db.session.count({ where: { userId } })).toBe(1);
  expect((await signIn('developer@example.com')).status).toBe(401);
});

test('two admins who demote each other at once leave one', async () => {
  const [first, second] = [await server.as('admin'), await server.as('admin', 'second@example.com')];
  await Promise.all([
    first.patch(`/api/people/${second.person.id}`, { role: 'tester' }),
    second.patch(`/api/people/${first.person.id}`, { role: 'tester' }),
  ]);
  const admins = await server.services.db.user.findMany({ where: { role: 'admin' } });
  expect(admins).toHaveLength(1);
  const last = admins[0].id === first.person.id ? first : second;
  expect((await last.delete(`/api/people/${last.person.id}`)).body.error.code).toBe('last-admin');
});
