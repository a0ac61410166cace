import type { Edit, Flow } from '@signalbox/graph';
import { FlowDocument, LIVE_LIMITS } from '@signalbox/live';
import { expect, test } from 'vitest';
import { bodyOf } from '../../testing/client.ts';
import { MemoryStorage, TestEditor } from '../../testing/editors.ts';
import { serverForFile } from '../../testing/file-server.ts';

const server = await serverForFile();
const [admin, developer, tester] = [await server.as('admin'), await server.as('developer'), await server.as('tester')];

const FLOW: Flow = {
  formatVersion: 1,
  name: 'Desk',
  steps: [
    { id: 'a', type: 'set', values: { a: 1 } },
    { id: 'b', type: 'set', values: { b: 1 } },
  ],
};
const name = (id: string, value: string): Edit => ({ type: 'change', id, place: ['name'], value });
const set = (field: string, value: unknown): Edit => ({ type: 'changeFlow', place: [field], value });
const namesIn = ({ steps }: Flow) => steps.map((step) => step.name);
const soon = <T>(read: () => T) => expect.poll(read, { timeout: 10_000, interval: 10 });

async function create(made = server.createFlow(FLOW)) {
  const { id } = await made;
  const path = `/api/flows/${id}`;
  return {
    id,
    path,
    read: () => bodyOf(admin.get(path)),
    open: (client = developer, options = {}) => TestEditor.open(() => server.url, client, id, options),
  };
}

test('an edit is in the draft once it is confirmed, and reaches the other editors', async () => {
  const { path, read, open } = await create();
  const [mine, theirs] = await Promise.all([open(), open(tester)]);
  expect(await read()).toMatchObject({ revision: 0, updatedBy: 'Test Admin' });
  await mine.edit(name('a', 'First'), set('name', 'Front desk'));
  expect(await read()).toMatchObject({
    name: 'Front desk',
    revision: 1,
    updatedBy: 'Test Developer',
    draft: mine.live.flow,
  });
  expect((await admin.get(`${path}/export`)).text).toContain('name: First');
  await soon(() => theirs.live.flow).toEqual(mine.live.flow);
  expect((await developer.put(`${path}/draft`, { document: FLOW, revision: 0 })).body.error.code).toBe('stale');
});

test('a rename, tests, a whole draft and a restore reach open editors, and merge with offline edits', async () => {
  const { path, read, open } = await create();
  const [online, offline] = [await open(), await open()];
  await bodyOf(developer.post(`${path}/versions`, { document: { ...FLOW, description: 'Old' } }));
  await offline.cut();
  offline.live.apply('Name', [name('b', 'Offline')]);
  await bodyOf(developer.put(`${path}/draft`, { document: { ...FLOW, description: 'New' }, revision: 0 }));
  await soon(() => online.live.flow.description).toBe('New');
  await bodyOf(tester.put(`${path}/tests`, { tests: [{ name: 'Runs' }], revision: 1 }));
  await bodyOf(developer.put(`${path}/name`, { name: 'Renamed' }));
  await bodyOf(developer.post(`${path}/versions/1/restore`, {}));
  const expected = { name: 'Renamed', description: 'Old', tests: [{ name: 'Runs' }] };
  await soon(() => online.live.flow).toMatchObject(expected);
  offline.mend();
  await offline.reaches('saved');
  expect((await read()).draft).toMatchObject({ ...expected, steps: [{}, { name: 'Offline' }] });
});

test('a restore that an editor has made is recorded, and leaves what was typed after it', async () => {
  const { path, read, open } = await create();
  await bodyOf(developer.post(`${path}/versions`, { document: FLOW }));
  const other = await open(admin);
  await other.edit(name('a', 'Typed since'));
  const { id } = await bodyOf(developer.post(`${path}/versions/1/restore`, { isMade: true }));
  expect((await read()).draft.steps[0].name).toBe('Typed since');
  const { entries } = await bodyOf(admin.get('/api/audit?action=flow.restored'));
  expect(entries[0]).toMatchObject({ subjectId: id, details: { version: 1 } });
});

test('Save takes what the person saw, leaves later edits in the draft, and tells the others', async () => {
  const { path, read, open } = await create();
  const other = await open(admin);
  await other.edit(name('a', 'Later'));
  await bodyOf(developer.post(`${path}/versions`, { document: FLOW }));
  expect((await bodyOf(admin.get(`${path}/versions/1`))).document).toEqual(FLOW);
  expect(await read()).toMatchObject({ unsaved: true, draft: other.live.flow });
  await soon(() => other.notices).toEqual([
    { type: 'saved', by: { id: developer.person.id, name: 'Test Developer' }, version: 1 },
  ]);
});

test("two tabs' offline edits outlast reloads, and storage is empty once the server has them", async () => {
  const { read, open } = await create();
  const storage = new MemoryStorage();
  const tabs = [await open(developer, { storage }), await open(developer, { storage })];
  for (const tab of tabs) await tab.cut();
  tabs[0].live.apply('Name', [name('a', 'One')]);
  tabs[1].live.apply('Name', [name('b', 'Two')]);
  await expect(tabs[0].connection.whenSaved()).rejects.toThrow("can't be reached");
  for (const tab of tabs) tab.connection.close();

  const reloaded = await open(developer, { storage, isCut: true });
  expect([reloaded.connection.state.status, ...namesIn(reloaded.live.flow)]).toEqual(['offline', 'One', 'Two']);
  reloaded.live.apply('Name', [name('a', 'One more')]);
  reloaded.connection.close();
  await (await open(developer, { storage })).reaches('saved');
  expect(namesIn((await read()).draft)).toEqual(['One more', 'Two']);
  expect(storage.size).toBe(0);
});

test('a tester changes tests and nothing else, and goes on after a refusal', async () => {
  const { read, open } = await create();
  const [mine, other] = [await open(tester), await open()];
  await mine.edit(set('tests', [{ name: 'Kept' }]));
  await expect(mine.edit(name('a', 'Sneaked'))).rejects.toThrow('A Tester can change tests and nothing else');
  await other.edit(name('b', 'Allowed'));
  await soon(() => namesIn(mine.live.flow)).toEqual([undefined, 'Allowed']);
  expect(namesIn(mine.connection.state.refusal.flow)).toEqual(['Sneaked', undefined]);
  await mine.edit(set('tests', [{ name: 'Kept' }, { name: 'Next' }]));
  expect((await read()).draft).toMatchObject({
    steps: [FLOW.steps[0], { name: 'Allowed' }],
    tests: [{}, { name: 'Next' }],
  });
  expect(mine.connection.state.status).toBe('saved');
});

test('an edit that makes the flow unreadable or too large is refused with the cause, and a large one is kept', async () => {
  const { read, open } = await create();
  const editor = await open();
  for (const [edit, cause] of [
    [set('settings', { maxLoopSteps: -1 }), 'settings.maxLoopSteps'],
    [set('description', 'x'.repeat(11 * 2 ** 20)), 'limit of 10 MB'],
  ] as const) {
    await expect(editor.edit(edit)).rejects.toThrow(cause);
    await soon(() => Object.keys(editor.live.flow)).toEqual(Object.keys(FLOW));
  }
  await editor.edit(set('description', 'x'.repeat(2 * 2 ** 20)));
  expect((await read()).draft.description).toHaveLength(2 * 2 ** 20);
});

test("a developer's rename of a live policy is taken back, and the rest of their edits stay", async () => {
  const policy: Flow = {
    ...FLOW,
    steps: [
      { id: 'a', type: 'trigger', kind: 'request' },
      { id: 'b', type: 'end', outcome: 'deny' },
    ],
    connections: [{ id: 'c', from: 'a', to: 'b' }],
  };
  const { path, read, open } = await create(server.publish(policy));
  const editor = await open();
  await expect(editor.edit(set('name', 'Mine'), name('b', 'No'))).rejects.toThrow('only an admin can rename it');
  expect(editor.live.flow).toMatchObject({ name: 'Desk', steps: [{}, { name: 'No' }] });
  expect(await read()).toMatchObject({ name: 'Desk', draft: editor.live.flow });
  expect((await developer.post(`${path}/versions`, { document: { ...policy, name: 'Mine' } })).status).toBe(403);
  await (await open(admin)).edit(set('name', 'Theirs'));
  expect((await read()).name).toBe('Theirs');
});

test('a change of role, a sign-out and a deletion reach open editors', async () => {
  const { path, open } = await create();
  const person = await server.as('developer', 'demoted@example.com');
  const [editor, other] = [await open(person), await open()];
  await bodyOf(admin.patch(`/api/people/${person.person.id}`, { role: 'tester' }));
  await soon(() => editor.notices).toEqual([{ type: 'role', role: 'tester' }]);
  await expect(editor.edit(name('a', 'Too late'))).rejects.toThrow('A Tester');
  await bodyOf(person.delete('/api/session'));
  await soon(() => editor.connection.state.ended).toBe('signed-out');
  await bodyOf(admin.delete(path));
  await soon(() => other.connection.state.ended).toBe('deleted');
});

test('editors see who else is there, by the name that the server knows', async () => {
  const { open } = await create();
  const first = await open();
  first.connection.setPresence({ selection: ['a'], person: { name: 'Someone else' } });
  const second = await open(tester);
  await soon(() => second.connection.state.peers).toMatchObject([
    { person: { name: 'Test Developer' }, state: { selection: ['a'] } },
  ]);
  await soon(() => first.connection.state.peers).toMatchObject([{ person: { name: 'Test Tester' } }]);
  second.connection.close();
  await soon(() => first.connection.state.peers).toEqual([]);
});

/** Enough updates to be folded, each confirmed before the next, with none of an editor's pauses. */
async function sendMany(path: string, change: (count: number) => Partial<Flow>): Promise<void> {
  const socket = await developer.socket(`${path}/live`);
  socket.raw.send(JSON.stringify({ type: 'hello' }));
  const { data } = await socket.waitFor(({ type }) => type === 'welcome');
  const document = new FlowDocument(Buffer.from(data, 'base64'));
  document.onUpdate((update) =>
    socket.raw.send(JSON.stringify({ type: 'update', data: Buffer.from(update).toString('base64') })),
  );
  for (let count = 1; count <= 100; count++) {
    socket.messages.length = 0;
    document.write({ ...document.flow, ...change(count) });
    await socket.waitFor(({ type }) => type === 'stored');
  }
  await socket.close();
}

test('a document that has outgrown its flow starts anew, and open editors go on', async () => {
  const { id, path, read, open } = await create();
  const editor = await open();
  const { documentBytes } = LIVE_LIMITS;
  Object.assign(LIVE_LIMITS, { documentBytes: 0 });
  await sendMany(path, (count) => ({ inputs: { [`input${count}`]: { type: 'text' } } })).finally(() =>
    Object.assign(LIVE_LIMITS, { documentBytes }),
  );
  expect(await server.services.db.draftUpdate.count({ where: { flowId: id } })).toBe(1);
  await soon(() => editor.live.document.encode().length).toBe(FlowDocument.seed((await read()).draft).length);
  expect(editor.connection.state.status).toBe('saved');
  await editor.edit(name('a', 'After'));
  expect((await read()).draft).toMatchObject({ inputs: { input100: {} }, steps: [{ name: 'After' }, {}] });
});

test('a tab that closes sends its last edits', async () => {
  const { read, open } = await create();
  const { live, connection } = await open();
  live.apply('Name', [name('a', 'Last')]);
  connection.close();
  await soon(async () => namesIn((await read()).draft)).toEqual(['Last', undefined]);
});

test('updates are folded, and the document outlasts a restart', async () => {
  const { id, path, open } = await create();
  const editor = await open();
  await sendMany(path, (count) => ({ description: 'x'.repeat(count) }));
  expect(await server.services.db.draftUpdate.count({ where: { flowId: id } })).toBeLessThan(30);
  await server.restart();
  editor.live.apply('Name', [name('a', 'After')]);
  await editor.reaches('saved');
  expect((await open()).live.flow).toMatchObject({ description: 'x'.repeat(100), steps: [{ name: 'After' }, {}] });
});

test('after a restore of the database, an open editor brings back its newer edits, or is handed them', async () => {
  const { id, read, open } = await create();
  const { db } = server.services;
  const backup = await db.flow.findUniqueOrThrow({ where: { id } });
  const restore = (data: object) =>
    db.$transaction([db.flow.update({ where: { id }, data }), db.draftUpdate.deleteMany({ where: { flowId: id } })]);
  const editor = await open();
  await editor.edit(name('a', 'Newer'));
  await restore(backup);
  await editor.edit(name('a', 'Newer still'));
  expect(namesIn((await read()).draft)).toEqual(['Newer still', undefined]);

  await restore({ draft: JSON.stringify({ ...FLOW, description: 'Much older' }), draftHash: 'other' });
  await expect(editor.edit(name('b', 'Last'))).rejects.toThrow('was replaced');
  expect(editor.live.flow.description).toBe('Much older');
  expect(namesIn(editor.connection.state.refusal.flow)).toEqual(['Newer still', 'Last']);
});

test('offline edits that a closed tab left are handed back where the draft was replaced meanwhile', async () => {
  const { id, open } = await create();
  const { db } = server.services;
  const storage = new MemoryStorage();
  const closed = await open(developer, { storage });
  await closed.cut();
  closed.live.apply('Name', [name('a', 'Offline')]);
  closed.connection.close();
  const data = { draft: JSON.stringify({ ...FLOW, description: 'Much older' }), draftHash: 'other' };
  await db.$transaction([
    db.flow.update({ where: { id }, data }),
    db.draftUpdate.deleteMany({ where: { flowId: id } }),
  ]);
  const { connection } = await open(developer, { storage });
  expect(namesIn(connection.state.refusal.flow)).toEqual(['Offline', undefined]);
});

test('what is no update, or builds on one that is missing, is refused, and a flood closes the socket', async () => {
  const { path, read } = await create();
  const document = new FlowDocument(FlowDocument.seed(FLOW));
  const updates: Uint8Array[] = [];
  document.onUpdate((update) => updates.push(update));
  for (const description of ['a', 'ab']) document.write({ ...FLOW, description });
  const socket = await developer.socket(`${path}/live`);
  const send = (message: object) => socket.raw.send(JSON.stringify(message));
  for (const bytes of [Buffer.from('nonsense'), Buffer.from(updates[1])]) {
    socket.messages.length = 0;
    send({ type: 'hello' });
    send({ type: 'update', data: bytes.toString('base64') });
    expect((await socket.waitFor(({ type }) => type === 'refused')).message).toContain("don't fit");
  }
  expect((await read()).draft).toEqual(FLOW);
  for (let count = 0; count <= 2 * LIVE_LIMITS.messagesPerSecond; count++) send({ type: 'ping' });
  expect(await socket.closed).toBe(1008);
});
