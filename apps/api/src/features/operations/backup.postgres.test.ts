import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { TOTP } from 'otpauth';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer } from '../../app/server.ts';
import { bodyOf } from '../../testing/client.ts';
import { createInstallation, type Installation } from '../../testing/installation.ts';
import { flowOf } from '../../testing/runs.ts';
import { PASSWORD, Visitors } from '../../testing/visitors.ts';
import { backUp } from './backup.ts';
import { resetPassword, resetTwoStep } from './locked-out.ts';
import { restore } from './restore.ts';

const document = JSON.parse(
  '{"name":"Né\\u0000 \\"a\\", {b}\\\\","__proto__":{"z":1,"a":2},"formatVersion":1,"steps":[{"id":"a","type":"join"}]}',
);
const desk = flowOf(
  [
    { id: 'known', type: 'recall', fields: { said: { type: 'text' } } },
    { id: 'keep', type: 'remember', values: { said: '{{input.said}}' } },
    { id: 'person', type: 'handover' },
  ],
  {
    connections: [
      { id: 'a', from: 'known', to: 'keep' },
      { id: 'b', from: 'keep', to: 'person' },
    ],
  },
);
const said = 'Né\u0000 "a"\\';
const bytes = randomBytes(600_000);
const visitors = new Visitors();
let source: Installation;
let target: Installation;
let file: string;
let flowId: string;
let deskId: string;
let chatId: string;
let sealed: string;
let authenticator: TOTP;
let held: { runId: string; fileId: string };

// The source is always embedded, so on a Postgres server this is also the move from one to the other.
beforeAll(async () => {
  [source, target] = [await createInstallation(null), await createInstallation()];
  await rm(join(target.env.SIGNALBOX_DATA, 'postgres'), { recursive: true, force: true });
  const server = await startServer(source.env);
  visitors.url = server.url;
  flowId = (await visitors.publish(document)).id;
  sealed = server.services.secrets.seal('a stored secret');
  const run = await bodyOf((await visitors.as('admin')).post(`/api/flows/${flowId}/runs?wait=30`));
  held = { runId: run.id, fileId: (await server.services.files.store({ bytes }, { runId: run.id })).id };
  deskId = (await visitors.publish(desk)).id;
  const start = { user: 'ann', input: { said } };
  chatId = (await bodyOf((await visitors.as('admin')).post(`/api/flows/${deskId}/chats`, start))).id;
  const admin = await visitors.as('admin');
  const { secret } = await bodyOf(admin.post('/api/session/two-step', { password: PASSWORD }));
  authenticator = new TOTP({ secret });
  await bodyOf(admin.post('/api/session/two-step/confirm', { code: authenticator.generate() }));
  await server.stop();
  file = join(source.env.SIGNALBOX_DATA, 'backup.gz');
  await backUp(source.env, file);
});
afterAll(() => Promise.all([source.remove(), target.remove()]));

test('a backup that is cut short, foreign or newer restores nothing', async () => {
  const bad = `${file}.bad`;
  const newer = gzipSync('{"format":"signalbox-backup-1","migrations":["99990101000000_later"]}\n');
  for (const [content, cause] of [
    [(await readFile(file)).subarray(0, -20), /damaged/],
    ['plain text', /not a backup/],
    [newer, /newer Signalbox/],
  ]) {
    await writeFile(bad, content);
    await expect(restore(target.env, bad)).rejects.toThrow(cause);
  }
});

test('a restored installation is whole, and a reset password opens it', async () => {
  await restore(target.env, file);
  await expect(restore(target.env, file)).rejects.toThrow('Nothing was restored');
  await expect(resetPassword(target.env, 'who@example.com')).rejects.toThrow('The admins are: admin@example.com');
  const { password } = await resetPassword(target.env, 'Admin@example.com');
  await copyFile(join(source.env.SIGNALBOX_DATA, 'secret.key'), join(target.env.SIGNALBOX_DATA, 'secret.key'));

  const server = await startServer(target.env);
  visitors.url = server.url;
  const admin = await visitors.as('admin');
  expect((await admin.get('/api/flows')).status).toBe(401);
  expect((await admin.post('/api/session', { email: 'admin@example.com', password: PASSWORD })).status).toBe(401);
  await admin.post('/api/session', { email: 'admin@example.com', password });
  await bodyOf(admin.post('/api/sign-in/code', { code: authenticator.generate({ timestamp: Date.now() + 30_000 }) }));
  expect((await admin.get(`/api/flows/${flowId}/versions/1`)).text).toContain(JSON.stringify(document));
  expect((await admin.get('/api/audit')).body.entries.map(({ action }) => action)).toEqual([
    'person.password-reset',
    'person.two-step-turned-on',
    ...[flowId, deskId].flatMap(() => ['flow.published', 'flow.saved', 'flow.created']),
    'person.joined',
  ]);
  expect(server.services.secrets.open(sealed)).toBe('a stored secret');
  const open = await server.services.files.openInRun(held.runId, held.fileId);
  expect(bytes.equals(await buffer(open.chunks()))).toBe(true);

  const found = await bodyOf(admin.get(`/api/runs?${new URLSearchParams({ search: said })}`));
  expect(found.runs).toMatchObject([{ id: chatId }]);

  const back = await bodyOf(admin.post(`/api/flows/${deskId}/runs?wait=30`, { user: 'ann' }));
  expect(back.stm.known).toEqual({ said });
  const [waiting] = (await bodyOf(admin.get('/api/handovers'))).handovers;
  for (const act of ['take', 'end']) await bodyOf(admin.post(`/api/handovers/${waiting.id}/acts`, { act }));
  await expect
    .poll(async () => (await admin.get(`/api/chats/${chatId}`)).body.status, { timeout: 20_000 })
    .toBe('ended');
  await server.stop();
  const turnOff = () => resetTwoStep(target.env, 'admin@example.com');
  expect([await turnOff(), await turnOff()]).toEqual([true, false]);
});

test('a backup from the wrong folder is refused, and creates nothing there', async () => {
  const SIGNALBOX_DATA = join(source.env.SIGNALBOX_DATA, 'elsewhere');
  await expect(backUp({ SIGNALBOX_DATA }, file)).rejects.toThrow('There is no database in');
  expect(existsSync(SIGNALBOX_DATA)).toBe(false);
});
