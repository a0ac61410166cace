import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { createInstallation, type Installation, postgresUrl } from '../../testing/installation.ts';
import { type SignalboxProcess, spawnSignalbox } from '../../testing/process.ts';
import { flowOf, Gate, post, RunWatcher } from '../../testing/runs.ts';
import { Visitors } from '../../testing/visitors.ts';

describe.skipIf(!postgresUrl)('several processes on one Postgres server', () => {
  const gate = new Gate();
  const visitors = new Visitors();
  const processes: SignalboxProcess[] = [];
  let outside: Awaited<ReturnType<typeof startHttpServer>>;
  let installation: Installation;
  let first: SignalboxProcess;

  async function launch(...args: string[]) {
    const settings = { LOG_LEVEL: 'info', SIGNALBOX_WORKER_TIMEOUT: '3', SIGNALBOX_ALLOWED_HOSTS: outside.host };
    const launched = spawnSignalbox(args, { ...installation.env, ...settings });
    processes.push(launched);
    visitors.url = (await launched.ready) || visitors.url;
    return launched;
  }

  beforeAll(async () => {
    outside = await startHttpServer(({ path }) => (path.startsWith('/slow') ? gate.pass({}) : {}));
    installation = await createInstallation();
    // Together, so that they also race to make the tables.
    [first] = await Promise.all([launch('worker'), launch('serve', '--no-worker')]);
  });
  afterEach(() => void outside.requests.splice(0));
  afterAll(async () => {
    await Promise.all(processes.map((each) => each.stop('SIGKILL')));
    await Promise.all([outside.close(), installation.remove()]);
  });

  async function start(...steps: [path: string, args?: object][]) {
    const admin = await visitors.as('admin');
    const { id } = await visitors.publish(
      flowOf(steps.map(([path, args]) => post(path, `${outside.url}/${path}`, args))),
    );
    return new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${id}/runs`)));
  }
  const sent = (path: string) => outside.requests.filter((request) => request.path === `/${path}`);
  let second: SignalboxProcess;

  test('when one of two workers is killed, the other finishes its runs with each message sent once', async () => {
    gate.close();
    const unsafe = await start(['before'], ['slow_message'], ['after']);
    const safe = await start(['slow_safe', { safeToRepeat: true }]);
    const feed = await (await visitors.as('admin')).socket(`/api/runs/${unsafe.id}/feed`);
    await vi.waitUntil(() => gate.waiting === 2, 30_000);
    second = await launch('worker');
    await first.stop('SIGKILL');
    gate.open();

    expect(await unsafe.atRest()).toMatchObject({
      status: 'completed',
      steps: [{ status: 'ok' }, { result: { error: expect.stringContaining('outcome is unknown') } }, { status: 'ok' }],
    });
    expect(['before', 'slow_message', 'after'].map((path) => sent(path).length)).toEqual([1, 1, 1]);
    expect(await safe.atRest()).toMatchObject({ status: 'completed', failures: 0 });
    expect(sent('slow_safe').map(({ headers }) => headers['idempotency-key'])).toEqual([
      `${safe.id}-slow_safe@1.tool.1`,
      `${safe.id}-slow_safe@1.tool.1`,
    ]);

    await feed.closed;
    const { entries } = await bodyOf((await visitors.as('admin')).get(`/api/runs/${unsafe.id}/events`));
    expect(feed.messages.flatMap((message) => message.entries ?? [])).toEqual(entries);
    const lines = second.output().split('\n');
    expect(lines.some((line) => line.includes(`"runId":"${unsafe.id}"`))).toBe(true);
  });

  test('a wait that a killed worker began is ended by another', async () => {
    const admin = await visitors.as('admin');
    const { id } = await visitors.publish(
      flowOf([{ id: 'rest', type: 'wait', seconds: 4 }, post('after', `${outside.url}/after`)]),
    );
    const run = new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${id}/runs`)));
    await vi.waitUntil(async () => (await bodyOf(admin.get(`/api/runs/${run.id}`))).status === 'waiting', 30_000);
    await second.stop('SIGKILL');
    second = await launch('worker');
    expect(await run.atRest()).toMatchObject({ status: 'completed', failures: 0 });
    expect(sent('after')).toHaveLength(1);
  });

  test('on SIGTERM a worker stores the answer that it waits for, starts no new call, and leaves the rest', async () => {
    gate.close();
    const run = await start(['slow_message'], ['after']);
    await vi.waitUntil(() => gate.waiting === 1, 30_000);
    const exited = second.stop('SIGTERM');
    await vi.waitUntil(() => second.output().includes('Stopping'), 30_000);
    gate.open();
    expect(await exited).toBe(0);
    expect(sent('after')).toEqual([]);

    await launch('worker');
    expect(await run.atRest()).toMatchObject({ status: 'completed', failures: 0 });
    expect(outside.requests.map(({ path }) => path)).toEqual(['/slow_message', '/after']);
  });
});
