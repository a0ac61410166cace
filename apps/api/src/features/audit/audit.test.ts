import { expect, test } from 'vitest';
import { recordAudit } from '../../platform/audit/audit.ts';
import { serverForFile } from '../../testing/file-server.ts';

const server = await serverForFile();
const admin = await server.as('admin');

const actor = { kind: 'agent-key', name: 'Billing' } as const;
const subjects = async (query: string) =>
  (await admin.get(`/api/audit?${query}`)).body.entries.map(({ subject }) => subject);

test('a key is shown once, works until it is revoked, and both are in the log', async () => {
  const { id, key } = (await admin.post('/api/keys', { name: 'Nightly job' })).body;
  expect((await server.withKey(key).get('/api/flows')).status).toBe(200);
  const listed = await admin.get('/api/keys');
  expect(listed.body.keys).toMatchObject([{ name: 'Nightly job', lastUsedAt: expect.any(String) }]);
  expect(listed.text).not.toContain(key);
  await admin.delete(`/api/keys/${id}`);
  expect((await server.withKey(key).get('/api/flows')).status).toBe(401);
  expect((await admin.get('/api/audit/actions')).body.actions).toEqual(['key.created', 'key.revoked', 'person.joined']);
});

test('filters combine, and a search takes % and _ as they are', async () => {
  for (const [subject, outcome] of [
    ['100%_off', 'deny'],
    ['100 off', 'approve'],
  ]) {
    await recordAudit(server.services.db, { actor, action: 'request.decided', subject, outcome });
  }
  expect(await subjects('search=100')).toEqual(['100 off', '100%_off']);
  expect(await subjects('search=0%25')).toEqual(['100%_off']);
  expect(await subjects('search=_OFF')).toEqual(['100%_off']);
  expect(await subjects('action=request.decided&outcome=approve&from=2000-01-01T00:00:00Z')).toEqual(['100 off']);
  expect(await subjects('to=2000-01-01T00:00:00%2B02:00')).toEqual([]);
});

test('pages and the export hold every entry once', async () => {
  const data = Array.from({ length: 1100 }, (_, n) => ({
    action: 'many.made',
    actorKind: 'system',
    actorName: 'S',
    subject: `n${n}`,
    details: '{}',
  }));
  await server.services.db.auditEntry.createMany({ data });
  const newestFirst = data.map(({ subject }) => subject).reverse();
  const { next } = (await admin.get('/api/audit?action=many.made')).body;
  expect(await subjects(`action=many.made&cursor=${next}`)).toEqual(newestFirst.slice(50, 100));
  expect((await admin.get('/api/audit/export?action=many.made')).text.match(/n\d+|subjectId/g)).toEqual([
    'subjectId',
    ...newestFirst,
  ]);
});

test.each([
  ['=SUM(A1)', `"'=SUM(A1)"`],
  ['+1', `"'+1"`],
  ['-1', `"'-1"`],
  ['@name', `"'@name"`],
  ['\t=1', `"'\t=1"`],
  ['a,"b"\n;=1', '"a,""b""\n;=1"'],
])('in the export, %j stays text', async (subject, cell) => {
  await recordAudit(server.services.db, { actor, action: 'text.kept', subject });
  expect((await admin.get('/api/audit/export?action=text.kept')).text).toContain(`"Billing",${cell},`);
});
