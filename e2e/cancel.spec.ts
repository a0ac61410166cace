import { sketch } from '@signalbox/graph/testing';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';

const at = (x: number, y: number) => ({ position: { x: x * 320, y: y * 180 } });

const ORDERS = sketch(
  {
    ask: { type: 'prompt', name: 'Ask', instructions: 'Ask for the order.', ...at(0, 0) },
    find: { type: 'action', name: 'Find', tool: 'http', args: { url: 'https://example.com' }, ...at(0, 1) },
    help: { type: 'prompt', name: 'Help', instructions: 'Help.', ...at(1, 1) },
    bye: { type: 'end', name: 'Bye', ...at(0, 2) },
  },
  {
    'ask>find': { when: { question: 'They gave an order' } },
    'ask>help': { when: { question: 'They want help' } },
    'find>bye': { when: { result: 'success' } },
  },
);

test('Cancel takes back all that was done in a connection’s panel, and nobody else’s edit', async ({
  page,
  signalbox,
  signIn,
  openAs,
}) => {
  const admin = await signIn('admin');
  const { id } = await signalbox.createFlow(ORDERS);
  const canvas = new Canvas(page);
  const panel = canvas.connectionPanel;
  const draft = async () => (await admin.get(`/api/flows/${id}`)).body.draft;
  const first = await draft();
  const cancel = async (expected = first): Promise<void> => {
    await expect.poll(draft).not.toEqual(expected);
    await panel.getByRole('button', { name: 'Cancel' }).click();
    await expect(panel).toBeHidden();
    await expect.poll(draft).toEqual(expected);
  };
  await page.goto(`/flows/${id}`);

  await test.step('its fields, also after moving on in the Order list', async () => {
    await canvas.selectConnection('Ask', 'Find');
    await panel.getByLabel('Label').fill('Order');
    await panel.getByRole('region', { name: 'Order' }).getByRole('button', { name: /^Help/ }).click();
    await expect(panel.getByRole('heading', { name: 'Ask → Help' })).toBeVisible();
    await panel.getByLabel('Label').fill('Help');
    await cancel();
  });

  await test.step('a fallback, with its step', async () => {
    await canvas.selectConnection('Ask', 'Find');
    await panel.getByRole('button', { name: /^Add a fallback for/ }).click();
    await expect(panel.getByRole('checkbox', { name: 'Fallback' })).toBeChecked();
    await cancel();
  });

  await test.step('Ask again, which changes another connection', async () => {
    await canvas.selectConnection('Find', 'Bye');
    await panel.getByRole('button', { name: /^Ask again/ }).click();
    await cancel();
  });

  await test.step('a connection that was just drawn', async () => {
    await canvas.connect('Help', 'Bye');
    await panel.getByLabel('Label').fill('Done');
    await cancel();
  });

  await test.step('another person’s edit to the same connection stays', async () => {
    const other = await openAs('developer');
    await other.goto(`/flows/${id}?at=ask>find`);
    await canvas.selectConnection('Ask', 'Find');
    await panel.locator('textarea').fill('Mine');
    await other.getByLabel('Label').fill('Theirs');
    await expect(panel.getByLabel('Label')).toHaveValue('Theirs');
    await cancel({ ...first, connections: first.connections.with(0, { ...first.connections[0], label: 'Theirs' }) });
  });
});

test('Cancel takes back the whole of a fix', async ({ page, signalbox, signIn }) => {
  const admin = await signIn('admin');
  const { id } = await signalbox.createFlow(
    sketch(
      { sort: at(0, 0), check: at(1, 1), file: at(0, 2) },
      { 'sort>check': {}, 'sort>file': "stm.sort == 'a'", 'check>file': "stm.check == 'b'" },
    ),
  );
  const draft = async () => (await admin.get(`/api/flows/${id}`)).body.draft;
  const first = await draft();
  await page.goto(`/flows/${id}?at=sort>file`);
  const panel = new Canvas(page).connectionPanel;
  await panel.getByRole('button', { name: 'Insert a join' }).click();
  await expect.poll(async () => (await draft()).steps).toHaveLength(4);
  await panel.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(draft).toEqual(first);
});
