import { readdirSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { compileFlow, runTest } from '@signalbox/engine';
import { parseData, readFlow, writeFlow } from '@signalbox/graph';
import { errorsOf } from '@signalbox/lint';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startServer } from '../../app/server.ts';
import { restore } from '../../features/operations/restore.ts';
import { installedPath } from '../../installed-path.ts';
import { bodyOf, type Untyped } from '../client.ts';
import { TestEditor } from '../editors.ts';
import { createInstallation } from '../installation.ts';
import { RunWatcher } from '../runs.ts';
import { TestServer } from '../test-server.ts';
import { PASSWORD } from '../visitors.ts';
import { breakingChanges } from './breaking-changes.ts';
import { feedSchema } from './feed-schema.ts';
import { FIXTURE_SECRET } from './furnish.ts';
import { breakingChangesOfApi } from './openapi-changes.ts';

/** Breaking changes that were made on purpose. Each has an upgrade step in the changelog. */
const ANNOUNCED = [/^POST \/api\/hooks\/\{\}\/\{\}: answer\.20[02]\.(?!(id|status|outcome|result) )\w+ is gone$/];

describe.each(readdirSync(installedPath('fixtures')))('what version %s made', (version) => {
  const folder = installedPath(`fixtures/${version}`);
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const contents = JSON.parse(read('contents.json'));
  let server: TestServer;
  beforeAll(async () => {
    const installation = await createInstallation();
    const env = { ...installation.env, SIGNALBOX_SECRET: FIXTURE_SECRET };
    await rm(join(env.SIGNALBOX_DATA, 'postgres'), { recursive: true, force: true });
    await restore(env, join(folder, 'database.gz'));
    server = new TestServer(installation, await startServer(env));
  });
  afterAll(() => server.stop());

  test.each(readdirSync(join(folder, 'flows')))('%s opens whole, and its tests pass', (name) => {
    const flow = readFlow(read(`flows/${name}`));
    expect(readFlow(writeFlow(flow, 'yaml'))).toEqual(parseData(read(`flows/${name}`)));
    expect(errorsOf(flow)).toEqual([]);
    const compiled = compileFlow(flow, () => undefined);
    expect(flow.tests.filter((script) => !runTest(compiled, script).passed)).toEqual([]);
  });

  test('the dump opens whole, and its unfinished runs go on', async () => {
    const admin = server.nobody;
    await bodyOf(admin.post('/api/session', { email: 'admin@example.com', password: PASSWORD }));
    for (const [path, answer] of Object.entries(contents.answers)) {
      expect((await admin.get(path)).body, path).toMatchObject(answer);
    }
    const { entries } = await bodyOf(admin.get('/api/audit?search=admin@example.com&action=flow.published'));
    expect(entries[0]).toMatchObject({ actorEmail: 'admin@example.com' });
    expect((await server.withKey(contents.apiKey).get('/api/flows')).status).toBe(200);
    const credential = await server.services.db.credential.findFirstOrThrow();
    expect(server.services.secrets.open(credential.sealedSecret)).toBe('a token');

    expect(await server.services.providers.modelServer()).toMatchObject({ name: 'main', apiKey: 'a model key' });
    expect(await server.services.db.fact.count({ where: { name: 'model server' } })).toBe(0);

    const paused = new RunWatcher(admin, { id: contents.pausedRun });
    const [{ call }] = await paused.events('call-held');
    await bodyOf(paused.post('answers', { call, answer: { text: '##RISK_LOW##' } }));
    expect((await paused.atRest()).decisions).toContainEqual(expect.objectContaining({ id: 'low', verdict: 'true' }));

    const { reviews } = await bodyOf(admin.get('/api/reviews'));
    await bodyOf(admin.post(`/api/reviews/${reviews[0].id}/decision`, { decision: 'approved' }));
    const waiting = new RunWatcher(admin, { id: contents.waitingRun });
    await expect
      .poll(() => waiting.atRest(), { timeout: 30_000 })
      .toMatchObject({ status: 'completed', stm: { paid: true } });
  });

  test('its runs are found by their short ids and by the values in their inputs', async () => {
    const admin = server.nobody;
    await bodyOf(admin.post('/api/session', { email: 'admin@example.com', password: PASSWORD }));
    const find = (search: string) => bodyOf(admin.get(`/api/runs?${new URLSearchParams({ search })}`));
    await expect.poll(() => find('anything'), { timeout: 20_000 }).toMatchObject({ isIndexing: false });
    const runs = Object.values<Untyped>(contents.answers).filter((answer) => answer.input);
    const valuesOf = ({ input }: Untyped) =>
      Object.values(input).filter((value) => typeof value !== 'object' && typeof value !== 'boolean');
    expect(runs.flatMap(valuesOf).length).toBeGreaterThan(0);
    for (const run of runs) {
      for (const value of [run.id.slice(-8), ...valuesOf(run)]) {
        expect((await find(String(value))).runs, String(value)).toContainEqual(expect.objectContaining({ id: run.id }));
      }
    }
  });

  test('each draft opens whole in an editor, is not changed by that, and takes an edit', async () => {
    const admin = server.nobody;
    await bodyOf(admin.post('/api/session', { email: 'admin@example.com', password: PASSWORD }));
    const { flows } = await bodyOf(admin.get('/api/flows'));
    expect(flows.length).toBeGreaterThanOrEqual(readdirSync(join(folder, 'flows')).length);
    for (const { id } of flows) {
      const stored = () => bodyOf(admin.get(`/api/flows/${id}`));
      const before = await stored();
      const editor = await TestEditor.open(() => server.url, admin, id);
      expect(writeFlow(editor.live.flow, 'json')).toBe(writeFlow(before.draft, 'json'));
      expect(await stored()).toEqual(before);
      await editor.edit({ type: 'changeFlow', place: ['description'], value: 'Edited' });
      expect((await stored()).draft).toEqual({ ...before.draft, description: 'Edited' });
    }
  });

  test('the API has no breaking change but those announced', async () => {
    const now = await bodyOf(server.nobody.get('/api/openapi.json'));
    const changes = breakingChangesOfApi(JSON.parse(read('openapi.json')), now);
    expect(changes.filter((change) => !ANNOUNCED.some((pattern) => pattern.test(change)))).toEqual([]);
  });

  test('the feed has no breaking change', () => {
    expect(breakingChanges(JSON.parse(read('feed.json')), feedSchema(), 'gives', 'feed')).toEqual([]);
  });
});
