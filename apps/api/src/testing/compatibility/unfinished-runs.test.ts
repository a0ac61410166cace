import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { extract } from 'tar';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startServer } from '../../app/server.ts';
import { restore } from '../../features/operations/restore.ts';
import { installedPath } from '../../installed-path.ts';
import { connect } from '../../platform/database/database.ts';
import { readSettings } from '../../platform/settings/settings.ts';
import { bodyOf, type Client } from '../client.ts';
import { createInstallation, postgresUrl } from '../installation.ts';
import { RunWatcher } from '../runs.ts';
import { TestServer } from '../test-server.ts';
import { PASSWORD } from '../visitors.ts';
import { FIXTURE_SECRET } from './furnish.ts';
import { type Outside, startOutside } from './outside.ts';

const folderOf = (version: string) => installedPath(`fixtures/${version}/unfinished`);
const versions = readdirSync(installedPath('fixtures')).filter((version) => existsSync(folderOf(version)));

// The embedded database opens the data folder as a kill left it, and a Postgres server restores the backup.
describe.each(versions)('the runs that version %s left unfinished', (version) => {
  const folder = folderOf(version);
  const { service, runs } = JSON.parse(readFileSync(join(folder, 'runs.json'), 'utf8'));
  let outside: Outside;
  let server: TestServer;
  let admin: Client;

  beforeAll(async () => {
    outside = await startOutside();
    const installation = await createInstallation();
    const env = {
      ...installation.env,
      ...outside.env,
      SIGNALBOX_SECRET: FIXTURE_SECRET,
      SIGNALBOX_WORKER_TIMEOUT: '2',
    };
    await rm(join(env.SIGNALBOX_DATA, 'postgres'), { recursive: true, force: true });
    if (postgresUrl) await restore(env, join(folder, 'database.gz'));
    else await extract({ file: join(folder, 'data.tar.br'), cwd: env.SIGNALBOX_DATA });
    await moveService(env);
    server = new TestServer(installation, await startServer(env));
    admin = server.nobody;
    await bodyOf(admin.post('/api/session', { email: 'admin@example.com', password: PASSWORD }));
  });
  afterAll(() => Promise.all([server.stop(), outside.close()]));

  /** The service is on another port each time. */
  async function moveService(env) {
    const { pool, close } = await connect(readSettings(env));
    const hosts = [service, outside.service.host];
    await pool.query('update run_batches set events = replace(events, $1, $2)', hosts);
    await pool.query('update flow_versions set document = replace(document, $1, $2)', hosts);
    await close();
  }

  const sent = (path: string) => outside.service.requests.filter((request) => request.path === `/${path}`);
  const watch = (name: string) => new RunWatcher(admin, { id: runs[name] });
  const ran = ({ steps }) => steps.map(({ step }) => step);

  async function decide(name: string, step: string, decision = 'approved') {
    const made = await watch(name).events('call-made');
    const call = made.findLast((event) => event.call.step === step).call.id;
    const { id } = await server.services.db.review.findFirstOrThrow({ where: { runId: runs[name], call } });
    await bodyOf(admin.post(`/api/reviews/${id}/decision`, { decision }));
    return watch(name).atRest();
  }

  test('an approval goes to the review that asked', async () => {
    await decide('twoReviews', 'small');
    expect((await decide('twoReviews', 'big', 'denied')).outcome).toBe('deny');
    expect([sent('paySmall').length, sent('payBig').length]).toEqual([1, 0]);
  });

  test("a condition stays as it was decided, and later steps go by today's rules", async () => {
    expect(await decide('unseenValue', 'routine')).toMatchObject({ status: 'completed', failures: 0 });
    expect(sent('alarm')).toEqual([]);
    expect(sent('file').map(({ body }) => body)).toEqual(['{"risk":"high"}']);
  });

  test('what was written and sent stays so', async () => {
    const run = await decide('blankValue', 'told_ok');
    expect([ran(run), run.stm.note]).toEqual([['go', 'told', 'told_ok', 'after'], '']);
    expect([sent('told').length, sent('after').length]).toEqual([0, 1]);
  });

  test('a loop that had ended stays ended', async () => {
    const run = await decide('innerLoop', 'looped');
    expect(ran(run).filter((id) => id === 'inner')).toHaveLength(3);
    expect(sent('looped_on')).toHaveLength(1);
  });

  test('a review inside a called flow goes on', async () => {
    expect(await decide('calledFlow', 'call/sign')).toMatchObject({ status: 'completed', result: { signed: true } });
  });

  test('a chat that went two ways goes on', async () => {
    const { status, messages } = await outside.say(admin, runs.twoWays, 'Thanks');
    expect(status).toBe('ended');
    expect(messages.slice(0, 5).map(({ text }) => text)).toEqual([
      'Which order?',
      'Order 7',
      'Found it.',
      'That one is special.',
      'Thanks',
    ]);
    expect(messages.slice(5)).toContainEqual({ role: 'assistant', text: 'Goodbye.' });
  });

  test('a chat keeps what was said, and its next correction looks up the new value', async () => {
    const { messages } = await outside.say(admin, runs.corrected, 'No, order 3');
    expect(messages.slice(4).map(({ text }) => text)).toEqual([
      'Order 1 has left.',
      'No, order 2',
      'Order 1 has left.',
      'No, order 3',
      'Order 3 has left.',
    ]);
    expect(sent('lookup').map(({ body }) => body)).toEqual(['{"order":"3"}']);
  });

  test('a call that had timed out is not sent again', async () => {
    expect(await decide('timedOut', 'retry')).toMatchObject({ status: 'waiting', failures: 2 });
    expect(sent('hanging_slow')).toEqual([]);
  });

  test('a model that was being asked is asked again', async () => {
    expect(ran(await watch('asking').atRest())).toEqual(['before', 'hanging', 'after']);
  });

  test('a call that is safe to repeat keeps the key that it was first sent with', async () => {
    expect(await watch('sendingSafely').atRest()).toMatchObject({ status: 'completed', failures: 0 });
    expect(sent('hanging_safe').map(({ headers }) => headers['idempotency-key'])).toEqual([`${runs.sendingSafely}-c1`]);
  });

  test('any other call is not sent again, by its Failure loop either', async () => {
    expect(await watch('sendingOnce').atRest()).toMatchObject({ status: 'completed', failures: 3 });
    expect(sent('hanging_once')).toEqual([]);
  });
});
