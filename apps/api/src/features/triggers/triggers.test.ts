import { describe, expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, RunWatcher } from '../../testing/runs.ts';
import { fireClocks } from '../clocks/fire-clocks.ts';

const server = await serverForFile();
const admin = await server.as('admin');

const SOON = { timeout: 20_000 };
const runsOf = async (id: string) => (await bodyOf(admin.get(`/api/flows/${id}/runs`))).runs;
const triggersOf = async (id: string) => (await bodyOf(admin.get(`/api/flows/${id}/triggers`))).triggers;

describe('a clock', () => {
  const clocked = (cron: string, rest: object = {}) =>
    flowOf(
      [
        { id: 'clock', type: 'trigger', kind: 'schedule', cron, timezone: 'Asia/Kolkata' },
        { id: 'work', type: 'set', values: { done: true } },
      ],
      rest,
    );
  const YEARLY = '0 9 1 1 *';
  const fallBehind = (flowId: string, nextAt = new Date('2020-01-01T03:30Z')) =>
    server.services.db.clock.updateMany({ where: { flowId }, data: { nextAt } });

  test('fires by itself once published, and no longer once unpublished', async () => {
    const draft = await server.createFlow(clocked('* * * * * *'));
    expect(await triggersOf(draft.id)).toEqual([]);
    const { id } = await server.publish(clocked('* * * * * *'), draft);
    await expect
      .poll(async () => (await runsOf(id)).at(-1), SOON)
      .toMatchObject({ source: 'schedule', trigger: 'clock', version: 1, status: 'completed' });
    await bodyOf(admin.delete(`/api/flows/${id}/publish`));
    expect(await triggersOf(id)).toEqual([]);
  });

  test('gives one run for all the times that it missed, however many fire it', async () => {
    const { id } = await server.publish(clocked(YEARLY));
    const [{ nextAt }] = await triggersOf(id);
    expect(nextAt).toMatch(/-01-01T03:30:00/);
    await fallBehind(id);
    await Promise.all(Array.from({ length: 5 }, () => fireClocks(server.services)));
    expect(await runsOf(id)).toHaveLength(1);
    expect(await triggersOf(id)).toMatchObject([{ nextAt, error: null }]);

    // As if the process had died after starting the run, before it moved the clock on.
    await fallBehind(id);
    await fireClocks(server.services);
    expect(await runsOf(id)).toHaveLength(1);
  });

  test('follows publishing and rolling back, and keeps its time while it is unchanged', async () => {
    const { id } = await server.publish(clocked(YEARLY));
    await fallBehind(id, new Date('2099-01-01T03:30Z'));
    await server.publish(clocked(YEARLY, { description: 'Reworded' }), { id });
    expect(await triggersOf(id)).toMatchObject([{ nextAt: '2099-01-01T03:30:00.000Z' }]);
    await server.publish(clocked('0 9 1 7 *'), { id });
    expect(await triggersOf(id)).toMatchObject([{ cron: '0 9 1 7 *', nextAt: expect.stringContaining('-07-01T') }]);
    await bodyOf(admin.post(`/api/flows/${id}/rollback`));
    expect(await triggersOf(id)).toMatchObject([{ cron: YEARLY, nextAt: expect.stringContaining('-01-01T') }]);

    await expect(server.publish(clocked('0 25 * * *'), { id })).rejects.toThrow(/422.*not a cron pattern/);
    expect(await bodyOf(admin.get(`/api/flows/${id}`))).toMatchObject({ publishedVersion: 2 });
    await server.publish(flowOf([{ id: 'work', type: 'set', values: { done: true } }]), { id });
    expect(await triggersOf(id)).toEqual([]);
  });

  test('says why it started no run', async () => {
    const { id } = await server.publish(clocked(YEARLY, { inputs: { region: { type: 'text', required: true } } }));
    expect(await triggersOf(id)).toMatchObject([{ needs: ['region'], error: null }]);
    await fallBehind(id);
    await fireClocks(server.services);
    expect(await triggersOf(id)).toMatchObject([{ error: expect.stringContaining('region') }]);
    expect(await runsOf(id)).toEqual([]);
  });
});

describe('a webhook', () => {
  const orders = flowOf(
    [
      { id: 'paid', type: 'trigger', kind: 'webhook' },
      { id: 'sent back', type: 'trigger', kind: 'webhook' },
      { id: 'by_hand', type: 'trigger', kind: 'manual' },
      { id: 'thank', type: 'end', message: 'Thanks for {{input.order.id}}' },
      { id: 'refund', type: 'end', message: 'Refunding {{input.order.id}}' },
    ],
    {
      inputs: { 'order.id': { type: 'number', required: true } },
      connections: [
        { id: 'a', from: 'paid', to: 'thank' },
        { id: 'b', from: 'sent back', to: 'refund' },
        { id: 'c', from: 'by_hand', to: 'thank' },
      ],
    },
  );
  const input = { order: { id: 7 } };

  async function hook(flowId: string, step: string) {
    const { path, secret } = await bodyOf(admin.post(`/api/flows/${flowId}/webhook-secret`, { step }));
    const call = (body: unknown, query = '', headers = {}) => server.withKey(secret).post(path + query, body, headers);
    return { path, secret, call };
  }

  test('starts at its own step, and answers at once or with the result', async () => {
    const { id } = await server.publish(orders);
    const [paid, sentBack] = [await hook(id, 'paid'), await hook(id, 'sent back')];
    const waited = await sentBack.call(input, '?wait=30');
    expect(waited).toMatchObject({ status: 200, body: { status: 'completed', result: 'Refunding 7' } });
    const { body: run } = await paid.call(input);
    expect(await new RunWatcher(admin, run).atRest()).toMatchObject({
      source: 'webhook',
      trigger: 'paid',
      result: 'Thanks for 7',
    });
  });

  test('starts one run for a repeated Idempotency-Key, which is its own', async () => {
    const { id } = await server.publish(orders);
    const [paid, sentBack] = [await hook(id, 'paid'), await hook(id, 'sent back')];
    const key = { 'idempotency-key': 'order-7' };
    const answers = await Promise.all(Array.from({ length: 5 }, () => paid.call(input, '?wait=30', key)));
    expect(answers.map(({ body }) => body.id)).toEqual(Array(5).fill((await runsOf(id))[0].id));
    expect((await sentBack.call(input, '?wait=30', key)).body.result).toBe('Refunding 7');
    expect(await runsOf(id)).toHaveLength(2);
  });

  test('added to a flow, leaves callers of the API starting at its manual trigger', async () => {
    const { id } = await server.publish(orders);
    expect(await bodyOf(admin.post(`/api/flows/${id}/runs?wait=30`, { input }))).toMatchObject({ status: 'completed' });
    expect(await runsOf(id)).toMatchObject([{ trigger: 'by_hand' }]);
  });

  test('refuses input that breaks the declaration, and names the field', async () => {
    const { id } = await server.publish(orders);
    const { call } = await hook(id, 'paid');
    for (const body of [{ order: { id: 'seven' } }, {}, [input], undefined]) {
      const error = { field: 'order.id', message: expect.stringContaining('order.id') };
      expect(await call(body)).toMatchObject({ status: 400, body: { error } });
    }
    expect(await runsOf(id)).toEqual([]);
  });

  test('takes any JSON type, and refuses bytes that are not UTF-8', async () => {
    const { id } = await server.publish(orders);
    const { path, secret } = await hook(id, 'paid');
    const send = (type: string, encoding: BufferEncoding = 'utf8') => {
      const bytes = Buffer.from(JSON.stringify({ ...input, name: 'Müller' }), encoding);
      return server.withKey(secret).post(`${path}?wait=30`, new Blob([bytes]), { 'content-type': type });
    };
    for (const type of ['Application/JSON; charset=UTF-8', 'application/cloudevents+json']) {
      const run = new RunWatcher(admin, await bodyOf(send(type)));
      expect((await run.atRest()).input).toMatchObject({ name: 'Müller' });
    }
    expect(await send('application/json', 'latin1')).toMatchObject({
      status: 400,
      text: expect.stringContaining('UTF-8'),
    });
  });

  test('answers only to its latest secret, and only while it is published', async () => {
    const { id } = await server.createFlow(orders);
    const [old, paid, other] = [await hook(id, 'paid'), await hook(id, 'paid'), await hook(id, 'by_hand')];
    expect((await paid.call(input)).status).toBe(404);
    await server.publish(orders, { id });
    for (const caller of [server.nobody, admin, server.withKey(old.secret), server.withKey(other.secret)]) {
      expect((await caller.post(paid.path, input)).status).toBe(401);
    }
    expect((await other.call(input)).status).toBe(404);
    expect(await runsOf(id)).toEqual([]);
    expect(await triggersOf(id)).toEqual([
      { kind: 'webhook', step: 'paid', path: paid.path, hasSecret: true },
      { kind: 'webhook', step: 'sent back', path: `/api/hooks/${id}/sent%20back`, hasSecret: false },
    ]);
    const stored = [await server.services.db.webhookSecret.findMany(), await server.services.db.auditEntry.findMany()];
    expect(JSON.stringify(stored, (_, value) => (typeof value === 'bigint' ? 0 : value))).not.toContain(paid.secret);
  });

  test('of a locked flow gets its secret from an admin alone', async () => {
    const { id } = await server.publish(orders);
    const developer = await server.as('developer');
    const replace = async () => (await developer.post(`/api/flows/${id}/webhook-secret`, { step: 'paid' })).status;
    expect(await replace()).toBe(200);
    await bodyOf(admin.put(`/api/flows/${id}/lock`, { locked: true }));
    expect(await replace()).toBe(403);
  });
});
