import { expect, test } from 'vitest';
import { bodyOf, type Untyped } from '../../testing/client.ts';
import { serverForFile } from '../../testing/file-server.ts';
import { flowOf, RunWatcher } from '../../testing/runs.ts';

const server = await serverForFile();
const admin = await server.as('admin');
const key = await server.withApiKey();

/** Gives the note that it had before it wrote this run's. */
const noting = (name: string, more = {}) =>
  flowOf(
    [
      { id: 'before', type: 'recall', fields: { note: { type: 'text', default: 'none' } }, ...more },
      { id: 'keep', type: 'remember', values: { note: '{{input.note}}' }, ...more },
      { id: 'end', type: 'end', message: '{{before.note}}' },
    ],
    { name },
  );
const notes = await server.publish(noting('Notes'));

const run = async (flow: { id: string }, user: string | undefined, input: object = {}): Promise<Untyped> =>
  (await bodyOf(key.post(`/api/flows/${flow.id}/runs?wait=20`, { user, input }))).result;
const preview = async (flow: { id: string }, body: object): Promise<RunWatcher> =>
  new RunWatcher(admin, await bodyOf(admin.post(`/api/flows/${flow.id}/previews`, body)));

test('each user has their own values in each flow, and a visitor has none', async () => {
  const other = await server.publish(noting('Other'));
  expect(await run(notes, 'ada', { note: 'tea\0' })).toBe('none');
  expect(await run(notes, undefined, { note: 'stray', user: 'ada' })).toBe('none');
  const seen = [run(notes, 'ada'), run(notes, 'Ada'), run(notes, 'ada '), run(notes, undefined), run(other, 'ada')];
  expect(await Promise.all(seen)).toEqual(['tea\0', 'none', 'none', 'none', 'none']);
});

test("a key is shared by its runs, and one that equals a user's id is not that user's", async () => {
  const [own, keyed] = [noting('').steps, noting('', { key: '{{input.key}}' }).steps];
  const steps = [...own.slice(0, 2).map((step) => ({ ...step, id: `own_${step.id}` })), ...keyed];
  const both = await server.publish(flowOf(steps, { name: 'Both' }));
  await run(both, 'bea', { key: 'shared', note: 'private' });
  expect([await run(both, 'eve', { key: 'bea' }), await run(both, 'eve', { key: 'shared' })]).toEqual([
    'none',
    'private',
  ]);
});

test('a called flow keeps its own values, whichever flow calls it', async () => {
  await run(notes, 'cy', { note: 'direct' });
  const caller = await server.publish(flowOf([{ id: 'call', type: 'flow', flow: 'notes' }], { name: 'Caller' }));
  await run(caller, 'cy', { note: 'called' });
  expect(await run(notes, 'cy')).toBe('called');
});

test('previews have a memory of their own, and a rehearsal has none', async () => {
  await run(notes, 'di', { note: 'real' });
  const tried = async (mode: string, note: string) =>
    (await (await preview(notes, { mode, user: 'di', input: { note } })).atRest()).result;
  const seen = [await tried('real', 'first'), await tried('rehearsal', 'played'), await tried('real', 'second')];
  expect([...seen, await run(notes, 'di')]).toEqual(['none', 'none', 'first', 'real']);
});

test("a flow that a preview calls as a tool doesn't reach real values, nor when it is run again", async () => {
  const tool = await server.publish(
    flowOf([{ id: 'in', type: 'trigger', kind: 'tool' }, ...noting('').steps], { name: 'Tool' }),
  );
  const user = await server.publish(
    flowOf([{ id: 'use', type: 'action', tool: 'flow:tool', args: { note: '{{input.note}}' } }], { name: 'Uses' }),
  );
  await run(user, 'ed', { note: 'real' });
  const tried = await preview(user, { mode: 'real', user: 'ed', input: { note: 'tried' } });
  await tried.atRest();
  await bodyOf(tried.post('permissions', { call: (await tried.events('call-held'))[0].call, allow: true }));
  await expect.poll(async () => (await tried.atRest()).status, { timeout: 20_000 }).toBe('completed');
  const called = (await tried.events('tool-sent'))[0].run;
  const again = new RunWatcher(admin, await bodyOf(admin.post(`/api/runs/${called}/again`)));
  expect((await again.atRest()).result).toBe('tried');
  const rows = await server.services.db.memoryValue.findMany({
    where: { flowId: tool.id },
    orderBy: { isPreview: 'asc' },
  });
  expect(rows.map(({ value }) => value)).toEqual(['"real"', '"tried"']);
});

test('writes at the same moment never pass the limit together', async () => {
  const steps = ['a', 'b', 'c'].map((id) => ({ id, type: 'remember', values: { [id]: '{{input.text}}' } }));
  const connections = steps.map(({ id }) => ({ id: `to-${id}`, from: 'go', to: id }));
  const flow = await server.publish(flowOf([{ id: 'go', type: 'trigger' }, ...steps], { name: 'Large', connections }));
  await run(flow, 'flo', { text: 'x'.repeat(100_000) });
  expect(await server.services.db.memoryValue.count({ where: { flowId: flow.id } })).toBe(2);
});
