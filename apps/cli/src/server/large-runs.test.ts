import { createInstallation, spawnSignalbox, Visitors } from '@signalbox/api/testing';
import { afterAll, expect, test } from 'vitest';

const installation = await createInstallation(null);
const server = spawnSignalbox(['serve'], { ...installation.env, NODE_OPTIONS: '--max-old-space-size=256' });
const visitors = new Visitors();
visitors.url = await server.ready;
const admin = await visitors.as('admin');
afterAll(async () => {
  await server.stop('SIGKILL');
  await installation.remove();
});

async function startLoop(x: string, when?: object) {
  const { id } = await visitors.publish({
    formatVersion: 1,
    name: 'Runaway',
    settings: { maxLoopSteps: 1e12 },
    steps: [
      { id: 'seed', type: 'set', values: { x } },
      { id: 'again', type: 'join' },
    ],
    connections: [
      { id: 'in', from: 'seed', to: 'again' },
      { id: 'back', from: 'again', to: 'again', when },
    ],
  });
  return `/api/runs/${(await admin.post(`/api/flows/${id}/runs`, { input: { text: 'ab'.repeat(50_000) } })).body.id}`;
}

test('under a 256 MB heap, a run that fills its log is stopped by name, and can be read', async () => {
  const full = await startLoop('{{input.text}}'.repeat(20));
  const { status, message } = (await admin.get(`${full}?wait=120`)).body;
  expect([status, message]).toEqual(['aborted', expect.stringContaining('limit of 100 MB')]);
  const { entries } = (await admin.get(`${full}/events`)).body;
  expect(entries.map(({ seq }) => seq)).toEqual(entries.map((_, place) => place + 1));
  expect(entries.at(-1).event.type).toBe('run-finished');
}, 180_000);

test('a computation that would take minutes lets requests through, and can be cancelled', async () => {
  const when = { expression: "not matches(input.text, '(a|b)*[cd]')" };
  const run = await startLoop('', when);
  expect((await admin.get(`${run}?wait=1`)).body.finishedAt).toBeNull();
  await admin.post(`${run}/cancel`);
  expect((await admin.get(`${run}?wait=60`)).body.status).toBe('cancelled');
}, 90_000);
