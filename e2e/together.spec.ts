import { readFileSync } from 'node:fs';
import type { BrowserContext, Locator, Page, WebSocketRoute } from '@playwright/test';
import { emptyFlow, type Flow } from '@signalbox/graph';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

const FLOW: Flow = {
  ...emptyFlow('Greeter'),
  agents: [{ id: 'host', name: 'Host' }],
  steps: [
    { id: 'greet', type: 'task', name: 'Greet', agent: 'host', instructions: 'Say hello.' },
    { id: 'part', type: 'task', name: 'Part', agent: 'host', instructions: 'Say goodbye.' },
  ],
  connections: [{ id: 'on', from: 'greet', to: 'part' }],
};

const stateOf = (page: Page): Locator => page.getByRole('status', { name: 'Draft' });
const instructionsOf = (page: Page): Locator => page.getByLabel('Instructions', { exact: true });

async function expectState(pages: Page[], state: string): Promise<void> {
  for (const page of pages) await expect(stateOf(page)).toHaveText(state);
}

/** Lets a test cut a browser's editors off from the server, while its pages still load. */
async function switchableNetwork(context: BrowserContext): Promise<{ cut(): Promise<void>; mend(): void }> {
  const sockets: WebSocketRoute[] = [];
  let isCut = false;
  await context.routeWebSocket(/\/live$/, (socket) =>
    isCut ? socket.close() : sockets.push(socket, socket.connectToServer()),
  );
  return {
    async cut() {
      isCut = true;
      await Promise.all(sockets.splice(0).map((socket) => socket.close()));
    },
    mend() {
      isCut = false;
    },
  };
}

test('edits in two tabs outlast a cut network and reloads', async ({ page, context, signalbox, signIn }) => {
  const admin = await signIn('admin');
  const { id } = await signalbox.createFlow(FLOW);
  const network = await switchableNetwork(context);
  const tab = await context.newPage();
  const stored = async (): Promise<string[]> =>
    (await admin.get(`/api/flows/${id}`)).body.draft.steps.map((step: { instructions: string }) => step.instructions);
  await Promise.all([page.goto(`/flows/${id}?at=greet`), tab.goto(`/flows/${id}?at=part`)]);
  await expectState([page, tab], 'Draft saved');

  await test.step('with the network cut, a reloaded tab has its own edit, and neither says that it is saved', async () => {
    await network.cut();
    await instructionsOf(page).fill('Say hello offline.');
    await instructionsOf(tab).fill('Say goodbye offline.');
    await page.reload();
    await expect(instructionsOf(page)).toHaveValue('Say hello offline.');
    await expectState([page, tab], 'Offline');
    expect(await stored()).toEqual(['Say hello.', 'Say goodbye.']);
    network.mend();
    await expectState([page, tab], 'Draft saved');
    expect(await stored()).toEqual(['Say hello offline.', 'Say goodbye offline.']);
  });

  await test.step('an edit in each, and a reload at once, loses neither', async () => {
    await instructionsOf(tab).fill('Say goodbye again.');
    await instructionsOf(page).fill('Say hello again.');
    await page.reload();
    await expect.poll(stored).toEqual(['Say hello again.', 'Say goodbye again.']);
    await expect(instructionsOf(page)).toHaveValue('Say hello again.');
    await expectState([page, tab], 'Draft saved');
  });

  await test.step('each adds an agent of one id, and goes on in its own', async () => {
    const roleIn = (of: Page): Locator => of.getByRole('textbox', { name: 'Role' });
    await network.cut();
    for (const [at, each] of [page, tab].entries()) {
      await each.getByRole('button', { name: 'Agents', exact: true }).click();
      await each.getByRole('button', { name: 'New agent' }).click();
      await roleIn(each).fill(`Role ${at}`);
    }
    network.mend();
    for (const [at, each] of [page, tab].entries()) {
      await expect(each.getByRole('button', { name: /Role \d$/ })).toHaveCount(2);
      await expect(roleIn(each)).toHaveValue(`Role ${at}`);
    }
  });
});

test('a tester and a developer see one flow, and neither stops the other saving', async ({
  page,
  signalbox,
  signIn,
  openAs,
}) => {
  await signIn('developer');
  const { id } = await signalbox.createFlow(FLOW);
  const tester = await openAs('tester');
  const preview = new Preview(tester);
  const tests = (of: Page): Locator => of.getByRole('tab', { name: /^Tests/ });
  await Promise.all([page.goto(`/flows/${id}?at=greet`), tester.goto(`/flows/${id}`)]);

  await test.step('a kept test and a rename from the list arrive, and the developer saves', async () => {
    await preview.run();
    await preview.reply('Greet', 'Hello');
    await preview.reply('Part', 'Goodbye');
    await tester.getByRole('button', { name: 'Keep as test' }).click();
    await expect(tests(page)).toContainText('1 passing');

    const list = await page.context().newPage();
    await list.goto('/');
    await list.getByRole('button', { name: 'Actions for Greeter', exact: true }).click();
    await list.getByRole('menuitem', { name: 'Rename' }).click();
    await list.getByRole('textbox', { name: 'Name' }).fill('Reception');
    await list.keyboard.press('Enter');
    await expect(page.getByLabel('Flow name')).toHaveValue('Reception');

    await instructionsOf(page).fill('Say hello warmly.');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expectState([page, tester], 'Saved as v1');
    const { body } = await (await signalbox.as('admin')).get(`/api/flows/${id}/versions/1`);
    expect(body.document).toMatchObject({
      name: 'Reception',
      tests: [{}],
      steps: [{ instructions: 'Say hello warmly.' }, {}],
    });
  });

  await test.step("the tester's canvas, tests and preview follow the developer's edit", async () => {
    await new Canvas(page).select('Part');
    await page.getByRole('button', { name: 'Delete step' }).click();
    await expect(new Canvas(tester).steps).toHaveCount(1);
    await expect(tests(tester)).toContainText('1 failing');
    await preview.run();
    await preview.reply('Greet', 'Hello');
    await expect(preview.status).toContainText('Completed');
  });
});

test('two people build one flow on two servers, of which one restarts', async ({ page, signalbox, signIn, openAs }) => {
  test.skip(!process.env.TEST_DATABASE_URL, 'Two servers need Postgres');
  const second = signalbox.sibling();
  try {
    const [admin] = await Promise.all([signIn('admin'), second.start()]);
    const { id } = await signalbox.createFlow({ ...FLOW, steps: FLOW.steps.slice(0, 1), connections: undefined });
    const other = await openAs('developer');
    const [mine, theirs] = [new Canvas(page), new Canvas(other)];
    await Promise.all([page.goto(`/flows/${id}`), other.goto(`${second.url}/flows/${id}`)]);
    await expect(
      page.getByRole('list', { name: 'Also here' }).getByRole('img', { name: 'Test Developer' }),
    ).toBeVisible();

    await test.step('they edit different steps, and both are saved', async () => {
      await mine.addAfter('Greet', 'Task', { name: 'Ask' });
      await theirs.select('Greet');
      await Promise.all([
        instructionsOf(page).pressSequentially('Ask why.'),
        instructionsOf(other).fill('Welcome them.'),
      ]);
      await expect(theirs.step('Ask')).toBeVisible();
      await expectState([page, other], 'Draft saved');
    });

    await test.step('with one server down, each adds a step of the same name', async () => {
      await second.stop();
      await expectState([other], 'Offline');
      await mine.addAfter('Ask', 'Task', { name: 'Note' });
      await instructionsOf(page).fill('Note the answer.');
      await theirs.showAll();
      await theirs.addAfter('Greet', 'Task', { name: 'Note' });
      await instructionsOf(other).fill('Note the');
      await second.start();
      await expectState([page, other], 'Draft saved');
      for (const canvas of [mine, theirs]) await expect(canvas.steps).toHaveCount(4);
    });

    await test.step('the one whose step took another id goes on typing in it, and saves', async () => {
      await other.keyboard.type(' time.');
      await expect(instructionsOf(other)).toHaveValue('Note the time.');
      await expectState([other], 'Draft saved');
      await other.getByRole('button', { name: 'Save', exact: true }).click();
      await expectState([page, other], 'Saved as v1');
    });

    const { steps, connections = [] }: Flow = (await admin.get(`/api/flows/${id}/versions/1`)).body.document;
    expect(Object.fromEntries(steps.map((step) => [step.id, 'instructions' in step && step.instructions]))).toEqual({
      greet: 'Welcome them.',
      ask: 'Ask why.',
      note: 'Note the answer.',
      note_2: 'Note the time.',
    });
    expect(connections.map(({ from, to }) => `${from} → ${to}`).sort()).toEqual([
      'ask → note',
      'greet → ask',
      'greet → note_2',
    ]);
  } finally {
    await second.stop();
  }
});

test('someone who became a tester while offline is offered their edits, also after a reload', async ({
  page,
  context,
  signalbox,
  signIn,
}) => {
  const [admin, developer] = [await signalbox.as('admin'), await signIn('developer')];
  const { id } = await signalbox.createFlow(FLOW);
  const network = await switchableNetwork(context);
  await page.goto(`/flows/${id}?at=greet`);
  await expectState([page], 'Draft saved');
  await network.cut();
  await instructionsOf(page).fill('Say hello too late.');
  await admin.patch(`/api/people/${developer.person.id}`, { role: 'tester' });
  await expect(page.getByText('Read-only')).toBeVisible();
  network.mend();
  const notice = page.getByRole('alert').filter({ hasText: 'A Tester can change tests and nothing else' });
  await expect(notice).toBeVisible();

  await page.goto(`/flows/${id}?at=greet`);
  await expect(instructionsOf(page)).toHaveValue('Say hello.');
  const download = page.waitForEvent('download');
  await notice.getByRole('button', { name: 'Download my edits' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Say hello too late.');
  await notice.getByRole('button', { name: 'Dismiss' }).click();
  await expect(notice).toBeHidden();

  await admin.delete(`/api/flows/${id}`);
  await expect(page.getByText('This flow has been deleted')).toBeVisible();
});
