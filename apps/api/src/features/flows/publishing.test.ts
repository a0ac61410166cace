import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import type { Member } from '../../testing/visitors.ts';
import { PUBLISHED_CHANGED } from './topics.ts';

const server = await serverForFile();
const admin = await server.as('admin');
const developer = await server.as('developer');

const setting = (value: number) => ({ steps: [{ id: 'a', type: 'set', values: { value } }] });
const calling = (flow: string) => ({ steps: [{ id: 'call', type: 'flow', flow }] });
const policy = (step: object = { type: 'end', outcome: 'deny' }) => ({
  steps: [
    { id: 'in', type: 'trigger', kind: 'request' },
    { id: 'out', ...step },
  ],
  connections: [{ id: 'c', from: 'in', to: 'out' }],
});

/** A flow with one saved version for each of the contents. */
async function saved(name: string, ...contents: object[]) {
  let flow = await server.createFlow({ formatVersion: 1, name, steps: [] });
  const path = `/api/flows/${flow.id}`;
  for (const content of contents) {
    const document = { formatVersion: 1, name, ...content };
    ({ flow } = await bodyOf(developer.post(`${path}/versions`, { document, revision: flow.revision })));
  }
  const publish = (by: Member, version: number, overrideReason?: string) =>
    by.post(`${path}/publish`, { version, overrideReason });
  return { id: flow.id, path, publish };
}

test('rolling back walks through what was published, and each change is announced', async () => {
  const { id, path, publish } = await saved('History', setting(1), setting(2), setting(3));
  const announced = [];
  server.services.pubsub.subscribe(PUBLISHED_CHANGED, ({ flowId }) => announced.push(flowId));
  for (const version of [1, 3, 3, 2]) await publish(developer, version);
  const rollBack = () => developer.post(`${path}/rollback`);
  expect((await rollBack()).body).toMatchObject({ publishedVersion: 3, previousVersion: 1 });
  expect((await rollBack()).body).toMatchObject({ publishedVersion: 1, previousVersion: null });
  expect((await rollBack()).status).toBe(409);
  expect(announced).toEqual(Array(6).fill(id));
  expect((await server.services.flows.published({ id })).document.steps).toEqual(setting(1).steps);
});

test('only an admin changes what is live of a locked flow', async () => {
  const { path, publish } = await saved('Locked', setting(1), setting(2));
  await publish(developer, 1);
  await publish(developer, 2);
  await admin.put(`${path}/lock`, { locked: true });
  const attempts = [
    publish(developer, 1),
    developer.post(`${path}/rollback`),
    developer.delete(`${path}/publish`),
    developer.delete(path),
  ];
  expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([403, 403, 403, 403]);
  expect((await publish(admin, 1)).status).toBe(200);
});

test('failing tests block publishing, unless an admin gives a reason, which is recorded', async () => {
  const tests = [1, 2].map((value) => ({ name: `Is ${value}`, expect: { stm: { value } } }));
  const { id, path, publish } = await saved('Tested', { ...setting(1), tests });
  for (const refused of [await publish(developer, 1, 'Trust me'), await publish(admin, 1)]) {
    expect(refused.body.error).toMatchObject({ code: 'tests-fail', details: { tests: ['Is 2'] } });
  }
  expect((await admin.get(path)).body.publishedVersion).toBeNull();
  expect((await publish(admin, 1, 'The test is out of date')).body.publishedVersion).toBe(1);
  expect((await admin.get(`/api/audit?action=flow.published&search=${id}`)).body.entries).toMatchObject([
    { actorName: 'Test Admin', details: { failingTests: ['Is 2'], overrideReason: 'The test is out of date' } },
  ]);
});

test('a called flow is published first, stays published, and closes no circle', async () => {
  const inner = await saved('Inner', setting(1), calling('outer'), calling('inner'));
  const outer = await saved('Outer', calling('inner'));
  expect((await outer.publish(developer, 1)).body.error.code).toBe('missing-flow');
  await inner.publish(developer, 1);
  await outer.publish(developer, 1);
  for (const version of [2, 3]) expect((await inner.publish(developer, version)).body.error.code).toBe('circle');
  expect((await developer.delete(inner.path)).body.error.message).toContain('"Outer" calls this one');
  const { flows } = (await developer.post('/api/flows/called', { slugs: ['outer', 'unknown'] })).body;
  expect(flows.map(({ slug }) => slug)).toEqual(['outer', 'inner']);
});

test('two flows published at once cannot close a circle between them', async () => {
  const pair = [await saved('Left', setting(1), calling('right')), await saved('Right', setting(1), calling('left'))];
  for (const flow of pair) await flow.publish(developer, 1);
  const answers = await Promise.all(pair.map((flow) => flow.publish(developer, 2)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
});

test('a policy, and any flow that it calls, is for admins to publish', async () => {
  const helper = await saved('Helper', setting(1), setting(2));
  const entry = await saved('Entry', policy({ type: 'flow', flow: 'helper' }), setting(1));
  await helper.publish(developer, 1);
  expect((await entry.publish(developer, 1)).status).toBe(403);
  await entry.publish(admin, 1);
  expect((await helper.publish(developer, 2)).status).toBe(403);
  expect((await entry.publish(developer, 2)).status).toBe(403);
});

test('one policy at a time is the entry policy', async () => {
  const [first, second] = [await saved('First', policy()), await saved('Second', policy(), setting(1))];
  for (const { path } of [first, second]) await admin.post(`${path}/activate`, { version: 1 });
  expect((await server.services.flows.entryPolicy()).flowId).toBe(second.id);
  expect((await second.publish(admin, 2)).body.error.code).toBe('not-a-policy');
  expect((await admin.delete(second.path)).status).toBe(409);
  await admin.delete(`${second.path}/publish`);
  expect(await server.services.flows.entryPolicy()).toBeUndefined();
  expect((await admin.delete(second.path)).status).toBe(204);
});
