import type { Locator } from '@playwright/test';
import { emptyFlow, type Flow } from '@signalbox/graph';
import { expectAccessible } from './harness/accessibility.ts';
import { Conditions } from './harness/conditions.ts';
import { expect, test } from './harness/fixtures.ts';

const FLOW: Flow = {
  ...emptyFlow('Greeter'),
  agents: [{ id: 'host', name: 'Host' }],
  steps: [{ id: 'greet', type: 'task', agent: 'host', instructions: 'Say hello.' }],
};

test('two people type in one field, and a version can be restored', async ({ page, signalbox, signIn, openAs }) => {
  await signIn('admin');
  const { id } = await signalbox.publish({
    ...FLOW,
    steps: [...FLOW.steps, { id: 'done', type: 'end' }, { id: 'count', type: 'code', code: 'return 1' }],
    connections: [{ id: 'on', from: 'greet', to: 'done', when: { expression: "stm.greet == 'a'" } }],
  });
  const address = `/flows/${id}?at=greet`;
  const other = await openAs('developer');
  await Promise.all([page.goto(address), other.goto(address)]);
  const [mine, theirs] = [
    page.getByLabel('Instructions', { exact: true }),
    other.getByLabel('Instructions', { exact: true }),
  ];
  await expect(
    page.getByRole('list', { name: 'Also here' }).getByRole('img', { name: 'Test Developer' }),
  ).toBeVisible();

  await test.step('the caret stays put in a text field, and Undo there takes back only one’s own', async () => {
    await mine.press('End');
    await mine.press('ArrowLeft');
    await theirs.press('Home');
    await other.keyboard.type('Now: ');
    await expect(mine).toHaveValue('Now: Say hello.');
    await page.keyboard.insertText(' twice');
    await expect(theirs).toHaveValue('Now: Say hello twice.');
    await other.keyboard.insertText('please ');
    await expect(mine).toHaveValue('Now: please Say hello twice.');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(theirs).toHaveValue('Now: please Say hello.');
    await other.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByText('Test Developer saved version 2')).toBeVisible();
    await expect(page.getByRole('status', { name: 'Draft' })).toHaveText('Saved as v2');
    await expectAccessible(page);
  });

  await test.step('a name that is still being typed takes in the other’s change', async () => {
    await page.getByLabel('Flow name').fill('Greeter two');
    await other.getByLabel('Flow name').fill('My Greeter');
    await other.keyboard.press('Enter');
    await expect(page.getByLabel('Flow name')).toHaveValue('My Greeter two');
    await page.keyboard.press('Enter');
    await expect(other.getByLabel('Flow name')).toHaveValue('My Greeter two');
  });

  await test.step('the caret stays put in an expression', async () => {
    const own = new Conditions(page.getByRole('complementary', { name: 'Connection panel' }));
    const others = new Conditions(other.getByRole('complementary', { name: 'Connection panel' }));
    await Promise.all([page, other].map((it) => it.goto(`/flows/${id}?at=on`)));
    await Promise.all([own.expression.click(), others.expression.click()]);
    await page.keyboard.press('End');
    await page.keyboard.press('ArrowLeft');
    await other.keyboard.press('Home');
    await other.keyboard.insertText('true and ');
    await expect(own.expression).toHaveText("true and stm.greet == 'a'");
    await page.keyboard.insertText('b');
    await expect(others.expression).toHaveText("true and stm.greet == 'ab'");
  });

  await test.step('in code too, the caret stays put and Undo leaves the other’s typing', async () => {
    const [own, others] = [page, other].map((it) => it.locator('[data-right-panel] .view-lines')) as [Locator, Locator];
    await Promise.all([page, other].map((it) => it.goto(`/flows/${id}?at=count`)));
    await Promise.all([own.click(), others.click()]);
    await Promise.all([page, other].map((it) => it.keyboard.press('End')));
    await other.keyboard.insertText('2');
    await expect(own).toHaveText('return 12');
    await page.keyboard.insertText('3');
    await expect(others).toHaveText('return 132');
    await other.keyboard.press('ControlOrMeta+z');
    await expect(own).toHaveText('return 13');
  });

  await page.getByRole('link', { name: 'Versions' }).click();
  await page.getByRole('link', { name: /^Version 1 Published/ }).click();
  await page.getByRole('radio', { name: 'YAML' }).click();
  await expect(page.getByLabel('The version as YAML')).toHaveValue(/Say hello\./);
  await page.getByRole('button', { name: 'Restore' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('Version 1 is now the draft')).toBeVisible();
  await page.goto(address);
  await expect(mine).toHaveValue('Say hello.');
});

test('edits are kept that were made before the shared document loaded, or that version 0.1.0 left unsent', async ({
  page,
  context,
  signalbox,
  signIn,
}) => {
  const admin = await signIn('admin');
  const { id } = await signalbox.createFlow({ ...FLOW, description: 'Added by someone else since' });
  const { person } = (await admin.get('/api/session')).body;
  await page.goto('/flows');
  const current = { ...FLOW, name: 'Left unsent', steps: [...FLOW.steps, { id: 'done', type: 'end' }] };
  const left = { stored: FLOW, sending: { ...FLOW, name: 'Left' }, current, revision: 0 };
  await page.evaluate(
    ([key, copy]) =>
      new Promise((done) => {
        const opening = indexedDB.open('signalbox');
        opening.onupgradeneeded = () => opening.result.createObjectStore('drafts').put(JSON.parse(copy), key);
        opening.onsuccess = done;
      }),
    [`${person.id}/${id}/1-0.5`, JSON.stringify(left)] as const,
  );
  let isBlocked = true;
  await context.routeWebSocket(/\/live$/, (socket) => (isBlocked ? socket.close() : void socket.connectToServer()));
  await page.goto(`/flows/${id}?at=greet`);
  const instructions = page.getByLabel('Instructions', { exact: true });
  const state = page.getByRole('status', { name: 'Draft' });
  await instructions.fill('Say hello early.');
  await expect(state).toHaveText('Offline');
  await page.reload();
  await expect(state).toHaveText('Offline');
  await expect(instructions).toHaveValue('Say hello early.');
  await expect(page.getByLabel('Flow name')).toHaveValue('Left unsent');

  // A second tab leaves them to the first, or both would send them.
  const tab = await context.newPage();
  await tab.goto(`/flows/${id}`);
  await expect(tab.getByRole('status', { name: 'Draft' })).toHaveText('Offline');
  await expect(tab.getByLabel('Flow name')).toHaveValue('Greeter');

  isBlocked = false;
  await expect(state).toHaveText('Draft saved');
  await expect(tab.getByLabel('Flow name')).toHaveValue('Left unsent');
  await tab.close();
  await expect(instructions).toHaveValue('Say hello early.');
  expect((await admin.get(`/api/flows/${id}`)).body.draft).toMatchObject({
    name: 'Left unsent',
    description: 'Added by someone else since',
    steps: [{ instructions: 'Say hello early.' }, { id: 'done' }],
  });

  // They are taken in once.
  await instructions.fill('Say goodbye.');
  await expect(state).toHaveText('Draft saved');
  await page.reload();
  await expect(state).toHaveText('Draft saved');
  await expect(instructions).toHaveValue('Say goodbye.');
});

test('with the server down, edits last through a reload and are saved when it is back', async ({
  page,
  signalbox,
  signIn,
}) => {
  const admin = await signIn('admin');
  const { id } = await signalbox.createFlow(FLOW);
  await page.goto(`/flows/${id}?at=greet`);
  const instructions = page.getByLabel('Instructions', { exact: true });
  const notice = page.getByRole('alert').filter({ hasText: 'The server can’t be reached' });
  const state = page.getByRole('status', { name: 'Draft' });
  await expect(instructions).toHaveValue('Say hello.');
  await expect(state).toHaveText('Draft saved');
  await page.evaluate(() => navigator.serviceWorker.ready);

  await signalbox.stop();
  await expect(notice).toBeVisible();
  await instructions.fill('Say hello twice.');
  await expect(state).toHaveText('Offline');
  await page.reload();
  await expect(instructions).toHaveValue('Say hello twice.');
  await expect(notice).toBeVisible();
  await page.getByRole('button', { name: 'Flow actions' }).click();
  await page.getByRole('menuitem', { name: 'Public chat…' }).click();
  await expect(page.getByText('This part of the page could not be fetched')).toBeVisible();
  await instructions.fill('Say hello three times.');

  await signalbox.start();
  await expect(state).toHaveText('Draft saved');
  await expect(notice).toBeHidden();
  const { draft } = (await admin.get(`/api/flows/${id}`)).body;
  expect(draft.steps[0].instructions).toBe('Say hello three times.');
});

test('a flow is rolled back and locked from its menu, and a tester only reads it', async ({
  page,
  signalbox,
  signIn,
  openAs,
}) => {
  await signIn('admin');
  const { id } = await signalbox.publish(FLOW);
  await signalbox.publish({ ...FLOW, description: 'The second version' }, { id });
  const address = `/flows/${id}?at=greet`;
  const choose = async (action: string): Promise<void> => {
    await page.getByRole('button', { name: 'Flow actions' }).click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  const developer = await openAs('developer');
  await Promise.all([page.goto(address), developer.goto(address)]);
  await expect(developer.getByRole('button', { name: 'Publish' })).toBeVisible();
  await choose('Roll back to version 1');
  await expect(page.getByText('Published v1')).toBeVisible();
  await choose('Lock publishing');
  await expect(page.getByRole('img', { name: 'Locked' })).toBeVisible();
  await developer.reload();
  await expect(developer.getByRole('button', { name: 'Save', exact: true })).toBeVisible();
  await expect(developer.getByRole('button', { name: 'Publish' })).toBeHidden();

  const tester = await openAs('tester');
  await tester.goto(address);
  await expect(tester.getByText('Read-only')).toBeVisible();
  await expect(tester.getByLabel('Instructions', { exact: true })).not.toBeEditable();
  await expect(tester.getByRole('button', { name: /^(Save|Publish|Delete step)$/ })).toHaveCount(0);
});
