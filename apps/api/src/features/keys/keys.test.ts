import { ACCESS_REVOKED } from '@signalbox/contracts/close-codes';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf } from '../../testing/runs.ts';

const server = await serverForFile();
const admin = await server.as('admin');

const toolFlow = (id: string, step: object) =>
  flowOf(
    [
      { id, type: 'trigger', kind: 'tool' },
      { id: 'next', ...step },
    ],
    { connections: [{ id: 'c', from: id, to: 'next' }] },
  );

test('a key for chosen flows finds no other, by any way in, even once its own are deleted', async () => {
  const [mine, other] = await Promise.all(['mine', 'other'].map((id) => server.publish(toolFlow(id, { type: 'end' }))));
  const key = await server.withApiKey({ flowIds: [mine.id] });
  const theirs = await bodyOf(admin.post(`/api/flows/${other.id}/runs?wait=30`));
  const own = await bodyOf(key.post(`/api/flows/${mine.id}/runs?wait=30`));
  expect((await key.get(`/api/runs/${own.id}`)).body.status).toBe('completed');
  expect((await bodyOf(key.get('/api/flows'))).flows.map(({ id }) => id)).toEqual([mine.id]);

  for (const answer of [
    await key.post(`/api/flows/${other.id}/runs`),
    await key.get(`/api/flows/${other.id}/runs`),
    await key.get(`/api/runs/${theirs.id}/events`),
  ]) {
    expect(answer.status).toBe(404);
  }
  expect(await (await key.socket(`/api/runs/${theirs.id}/feed`)).closed).toBe(4404);
  const accept = 'application/json, text/event-stream';
  const { text } = await key.post('/api/mcp', { jsonrpc: '2.0', id: 1, method: 'tools/list' }, { accept });
  expect([text.includes('"name":"mine"'), text.includes('"name":"other"')]).toEqual([true, false]);

  await bodyOf(admin.delete(`/api/flows/${mine.id}`));
  expect((await bodyOf(key.get('/api/flows'))).flows).toEqual([]);
});

test('a key that has expired is refused, and its open socket is closed', async () => {
  const { id } = await server.publish(toolFlow('slow', { type: 'wait', seconds: 7200 }));
  const expiresAt = new Date(Date.now() + 60_000).toISOString();
  const key = await server.withApiKey({ expiresAt });
  const run = await bodyOf(key.post(`/api/flows/${id}/runs`));
  const socket = await key.socket(`/api/runs/${run.id}/feed`);

  vi.setSystemTime(expiresAt);
  onTestFinished(() => void vi.useRealTimers());
  expect((await key.get('/api/flows')).body.error).toMatchObject({
    code: 'signed-out',
    message: expect.stringContaining('expired'),
  });
  server.services.access.changed();
  expect(await socket.closed).toBe(ACCESS_REVOKED);
});

test.each([[{ scopes: [] }], [{ flowIds: [] }], [{ expiresAt: '2020-01-01T00:00:00Z' }]])(
  'no key is made with %j',
  async (fields) => {
    expect((await admin.post('/api/keys', { name: 'Key', ...fields })).body.error.field).toBe(Object.keys(fields)[0]);
  },
);
