import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';

const server = await serverForFile();
const admin = await server.as('admin');

const sorter = flowOf(
  [
    { id: 'start', type: 'trigger' },
    { id: 'approve', type: 'end', outcome: 'approve' },
    { id: 'deny', type: 'end', outcome: 'deny' },
  ],
  {
    connections: [
      { id: 'small', from: 'start', to: 'approve', when: { expression: 'input.args.amount <= 100' } },
      { id: 'huge', from: 'start', to: 'deny', when: { expression: 'input.args.amount > 9000' } },
    ],
  },
);

test('counts the real runs of a period by connection, and lists those behind each count', async () => {
  const { id } = await server.publish(sorter);
  const runs = [];
  for (const amount of [1, 2, 500, 'many']) {
    runs.push(await bodyOf(admin.post(`/api/flows/${id}/runs?wait=50`, { input: { args: { amount } } })));
  }
  const rehearsal = { mode: 'rehearsal', input: { args: { amount: 9999 } } };
  await admin.get(`/api/runs/${(await bodyOf(admin.post(`/api/flows/${id}/previews`, rehearsal))).id}?wait=50`);
  const traffic = (query: string) => bodyOf(admin.get(`/api/flows/${id}/traffic?${query}`));
  const listed = async (query: string) =>
    (await bodyOf(admin.get(`/api/flows/${id}/runs?${query}`))).runs.map(({ id }) => id);

  expect(await traffic(`since=${runs[0].createdAt}`)).toEqual({
    runs: 4,
    counts: [
      { id: 'huge', taken: 0, undecided: 1 },
      { id: 'small', taken: 2, undecided: 1 },
    ],
  });
  expect(await listed('took=small')).toEqual([runs[1].id, runs[0].id]);
  expect(await listed('took=huge')).toEqual([]);
  expect(await listed('undecided=huge')).toEqual([runs[3].id]);
  expect(await traffic(`since=${runs[1].createdAt}&until=${runs[3].createdAt}`)).toEqual({
    runs: 2,
    counts: [{ id: 'small', taken: 1, undecided: 0 }],
  });
  expect(await traffic('since=2999-01-01T00:00:00Z')).toEqual({ runs: 0, counts: [] });
  expect((await admin.get(`/api/flows/none/traffic?since=${runs[0].createdAt}`)).status).toBe(404);
});

test('a redirected connection has only the runs that went where it leads', async () => {
  const { id } = await server.publish(sorter);
  const path = `/api/flows/${id}`;
  const run = () => bodyOf(admin.post(`${path}/runs?wait=50`, { input: { args: { amount: 1 } } }));
  const traffic = () => bodyOf(admin.get(`${path}/traffic?since=2000-01-01T00:00:00Z`));
  await run();
  const [small, huge] = sorter.connections;
  const document = {
    ...sorter,
    steps: [...sorter.steps, { id: 'other', type: 'end' }],
    connections: [{ ...small, to: 'other' }, huge],
  };
  await bodyOf(admin.post(`${path}/versions`, { document, revision: (await bodyOf(admin.get(path))).revision }));
  expect(await traffic()).toEqual({ runs: 1, counts: [], untried: ['small'] });

  await bodyOf(admin.post(`${path}/publish`, { version: 2 }));
  const later = await run();
  expect(await traffic()).toEqual({ runs: 2, counts: [{ id: 'small', taken: 1, undecided: 0 }] });
  expect((await bodyOf(admin.get(`${path}/runs?took=small`))).runs).toMatchObject([{ id: later.id }]);
});
