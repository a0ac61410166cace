import { SERVER_LIMITS } from '@signalbox/contracts/limits';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { bodyOf, Client } from '../../testing/client.ts';
import { createInstallation, type Installation, postgresUrl } from '../../testing/installation.ts';
import { type SignalboxProcess, spawnSignalbox } from '../../testing/process.ts';
import { flowOf, Gate, RunWatcher, task } from '../../testing/runs.ts';
import { Visitors } from '../../testing/visitors.ts';

describe.skipIf(!postgresUrl)('the limits of two servers on one database', () => {
  const gate = new Gate();
  const visitors = new Visitors();
  let model: Awaited<ReturnType<typeof startModelServer>>;
  let installation: Installation;
  let processes: SignalboxProcess[];
  let admins: Client[];

  beforeAll(async () => {
    model = await startModelServer(() => gate.pass('Done'));
    installation = await createInstallation();
    const env = {
      ...installation.env,
      OPENAI_BASE_URL: model.url,
      OPENAI_MODEL: 'main-model',
      SIGNALBOX_MAX_RUNS: '5',
      SIGNALBOX_MAX_MODEL_CALLS: '3',
      SIGNALBOX_RATE_LIMITS: 'true',
    };
    processes = [spawnSignalbox(['serve'], env), spawnSignalbox(['serve'], env)];
    const urls = await Promise.all(processes.map(({ ready }) => ready));
    [visitors.url] = urls;
    const { headers } = await visitors.as('admin');
    admins = urls.map((url) => new Client(() => url, headers));
  });
  afterAll(async () => {
    await Promise.all(processes.map((each) => each.stop('SIGKILL')));
    await Promise.all([model.close(), installation.remove()]);
  });

  async function total(metric: string) {
    const pages = await Promise.all(admins.map((admin) => admin.get('/api/metrics')));
    return pages.reduce(
      (sum, { text }) => sum + Number(new RegExp(`^signalbox_${metric} (.*)`, 'm').exec(text)?.[1]),
      0,
    );
  }

  test.each([
    ['runs and model calls', {}, [4, 2]],
    ["a flow's runs", { maxRunsAtOnce: 1 }, [1, 1]],
  ])('%s are limited for both together', async (_, settings, [runs, calls]) => {
    const { id } = await visitors.publish(flowOf([task('work')], { settings }));
    gate.close();
    const started = await Promise.all(
      [...admins, ...admins, ...admins].map(
        async (admin) => new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${id}/runs`))),
      ),
    );
    await vi.waitFor(async () => {
      const counts = [await total('runs_under_way'), await total('model_calls_queued'), gate.waiting];
      expect(counts).toEqual([runs, runs - calls, calls]);
    }, 30_000);
    gate.open();
    for (const run of started) expect((await run.atRest()).status).toBe('completed');
  });

  test('what both spend at once is all counted, and the budget then stops both', async () => {
    const price = { provider: 'main', model: 'main-model', input: 10_000, output: 0 };
    await bodyOf(admins[0].put('/api/models/prices', price));
    const { id } = await visitors.publish(flowOf([task('work')]));
    await bodyOf(admins[0].put(`/api/flows/${id}/budget`, { daily: 0.6 }));
    const costsAt = (clients: Client[]) =>
      Promise.all(clients.map(async (admin) => (await bodyOf(admin.post(`/api/flows/${id}/runs?wait=30`))).cost));
    expect(await costsAt([...admins, ...admins, ...admins])).toEqual(Array(6).fill(0.1));
    expect(await costsAt(admins)).toEqual([0, 0]);
  });

  test('requests are counted for both together', async () => {
    const statuses = [];
    for (let count = 0; count < SERVER_LIMITS.signInsPerMinute + 2; count++) {
      statuses.push((await admins[count % 2].post('/api/session', {})).status);
    }
    expect(statuses.slice(-3)).toEqual([400, 429, 429]);
  });
});
