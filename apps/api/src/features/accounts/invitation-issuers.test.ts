import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../platform/database/database.ts';
import { migrate, readMigrations } from '../../platform/database/migrations.ts';
import { inTransaction } from '../../platform/database/transaction.ts';
import { readSettings } from '../../platform/settings/settings.ts';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { createInstallation } from '../../testing/installation.ts';
import { PASSWORD } from '../../testing/visitors.ts';

const server = await serverForFile();
const admin = await server.as('admin');

const invite = (by, email: string) => bodyOf(by.post('/api/invitations', { email, role: 'admin' }));
const join = async ({ token }) =>
  (await server.nobody.post(`/api/join/${token}`, { name: 'N', password: PASSWORD })).status;

test.each([
  ['demoted', (path: string) => admin.patch(path, { role: 'developer' })],
  ['removed', (path: string) => admin.delete(path)],
])('the invitations of an admin who is %s are withdrawn, on the record', async (name, change) => {
  const issuer = await server.as('admin', `${name}@example.com`);
  const [theirs, reissued] = [`friend-${name}@example.com`, `reissued-${name}@example.com`];
  const withdrawn = await invite(issuer, theirs);
  await invite(issuer, reissued);
  const kept = await invite(admin, reissued);
  await bodyOf(admin.patch(`/api/people/${issuer.person.id}`, { role: 'admin' }));
  expect((await admin.get('/api/invitations')).body.invitations).toMatchObject([
    { email: theirs, issuer: issuer.person },
    { email: reissued, issuer: admin.person },
  ]);

  await bodyOf(change(`/api/people/${issuer.person.id}`));
  expect([await join(withdrawn), await join(kept)]).toEqual([404, 200]);
  const { entries } = await bodyOf(admin.get(`/api/audit?action=person.invitation-withdrawn&search=${name}`));
  expect(entries).toMatchObject([
    { subject: theirs, details: { reason: expect.stringContaining(issuer.person.email) } },
  ]);
});

test('an upgrade finds the issuer of each invitation, and withdraws those of former admins', async () => {
  const installation = await createInstallation();
  const { pool, close } = await connect(readSettings(installation.env));
  onTestFinished(() => close().then(installation.remove));
  const migrations = readMigrations();
  const index = migrations.findIndex(({ name }) => name.endsWith('kept_versions_and_issuers'));
  await inTransaction(pool, async (client) => {
    await client.query('create schema earlier; set local search_path = earlier');
    await migrate(client, migrations.slice(0, index));
    await client.query(`
      insert into users (id, name, email, role, "updatedAt")
      values ('admin', '', 'a', 'admin', now()), ('demoted', '', 'd', 'tester', now());
      insert into invitations (id, email, role, "tokenHash", "expiresAt")
      select email, email, 'admin', email, now() from unnest(array['one', 'two', 'three']) email;
      insert into audit_entries (action, "actorKind", "actorId", "actorName", subject, details)
      select 'person.invited', 'person', actor, '', email, '{}' from (values
        ('demoted', 'one'), ('admin', 'one'), ('admin', 'two'), ('demoted', 'two'), ('removed', 'three')
      ) issued (actor, email)`);
    await migrate(client, migrations);
    const left = await client.query('select email, "issuerId" from invitations');
    expect(left.rows).toEqual([{ email: 'one', issuerId: 'admin' }]);
    const audited = await client.query(`select subject from audit_entries where action like '%withdrawn' order by 1`);
    expect(audited.rows).toEqual([{ subject: 'three' }, { subject: 'two' }]);
  });
});
