import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, RunWatcher } from '../../testing/runs.ts';
import { deleteUncalledVersions } from './kept-versions.ts';

const server = await serverForFile();
const admin = await server.as('admin');
const developer = await server.as('developer');

const ask = { id: 'ask', type: 'review', name: 'Check the refund' };
const start = async ({ id }) => new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${id}/runs?wait=50`)));
const remove = ({ id }) => developer.delete(`/api/flows/${id}`);
const pendingReviews = () => server.services.db.review.findMany({ where: { status: 'pending' } });

test('a flow is deleted only once its unfinished runs are cancelled, and the audit log keeps each', async () => {
  const flow = await server.publish(flowOf([ask], { name: 'Refunds' }));
  const [first, second] = [await start(flow), await start(flow)];
  const { status, body } = await remove(flow);
  expect([status, body.error.code]).toEqual([409, 'unfinished-runs']);
  expect(body.error.details).toMatchObject({
    count: 2,
    runs: [second, first].map(({ id }) => ({ id, status: 'waiting', reviews: ['Check the refund'] })),
  });
  expect(await pendingReviews()).toHaveLength(2);

  const unseen = await start(flow);
  const cancel = ({ id }) => developer.post(`/api/flows/${flow.id}/cancel-runs`, { upTo: id });
  expect((await cancel(second)).status).toBe(204);
  expect((await first.atRest()).status).toBe('cancelled');
  expect((await remove(flow)).body.error.details).toMatchObject({ count: 1, runs: [{ id: unseen.id }] });

  await bodyOf(admin.put(`/api/flows/${flow.id}/lock`, { locked: true }));
  expect((await cancel(unseen)).status).toBe(403);
  await bodyOf(admin.put(`/api/flows/${flow.id}/lock`, { locked: false }));
  await bodyOf(cancel(unseen));
  expect(await pendingReviews()).toEqual([]);
  expect((await remove(flow)).status).toBe(204);
  const { entries } = await bodyOf(admin.get('/api/audit?action=run.cancelled'));
  expect(entries).toMatchObject(
    [unseen, first, second].map(({ id }) => ({ subject: 'Refunds', details: { runId: id } })),
  );
});

test('a run goes on with the flows that it calls after they are deleted, which are kept only for it', async () => {
  const call = (slug: string) => ({ id: 'call', type: 'flow', flow: slug });
  const pay = (amount: number) => flowOf([{ id: 'pay', type: 'set', values: { amount } }], { name: 'Pay' });
  const inner = await server.publish(pay(1));
  const middle = await server.publish(flowOf([call(inner.slug)], { name: 'Middle' }));
  const connections = [{ id: 'yes', from: 'ask', to: 'call', exit: 'approved' }];
  const outer = await server.publish(flowOf([ask, call(middle.slug)], { connections }));
  const run = await start(outer);
  await server.publish(pay(2), { id: inner.id });
  await bodyOf(admin.delete(`/api/flows/${outer.id}/publish`));
  for (const flow of [middle, inner]) await bodyOf(remove(flow));
  expect((await server.publish(pay(3))).slug).toBe(inner.slug);
  const sweep = async () => {
    const { db } = server.services;
    await db.keptVersion.updateMany({ data: { keptAt: new Date(0) } });
    await deleteUncalledVersions(db);
    return (await db.keptVersion.findMany({ orderBy: { slug: 'asc' } })).map(({ slug, number }) => [slug, number]);
  };
  expect(await sweep()).toEqual([
    ['middle', 1],
    ['pay', 1],
  ]);
  await server.restart();

  const [review] = await pendingReviews();
  await bodyOf(admin.post(`/api/reviews/${review.id}/decision`, { decision: 'approved' }));
  expect(await run.atRest()).toMatchObject({ status: 'completed', result: { amount: 1 } });
  expect((await admin.get(`/api/runs/${run.id}/flow`)).body.called).toMatchObject([
    { name: 'middle' },
    { flow: pay(1) },
  ]);
  expect((await admin.get(`/api/flows/${inner.id}/export?version=1`)).status).toBe(404);
  await bodyOf(remove(outer));
  expect(await sweep()).toEqual([]);
});
