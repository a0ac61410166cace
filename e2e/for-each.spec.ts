import { emptyFlow, type Flow } from '@signalbox/graph';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

const TICKETS: Flow['inputs'] = {
  tickets: {
    type: 'list',
    required: true,
    items: { type: 'object', fields: { id: { type: 'number' }, amount: { type: 'number' } } },
  },
};

test('steps are wrapped in a For each, and moved into and out of its frame', async ({ page, signalbox, signIn }) => {
  const names = ['Fetch', 'Sort', 'Count', 'Post'];
  const ids = names.map((name) => name.toLowerCase());
  const { id } = await signalbox.createFlow({
    ...emptyFlow('Digest'),
    inputs: TICKETS,
    steps: names.map((name, at) => ({ id: ids[at] as string, name, type: 'set', values: { [`v${at}`]: at } })),
    connections: ids.slice(1).map((to, at) => ({ id: `to_${to}`, from: ids[at] as string, to })),
  });
  await signIn('developer');
  await page.goto(`/flows/${id}`);
  const canvas = new Canvas(page);
  const header = canvas.card('For each');
  const isInside = async (name: string): Promise<boolean> => {
    const { x, y } = await canvas.middleOf(name);
    const frame = await canvas.step('For each').boundingBox();
    return frame !== null && x > frame.x && x < frame.x + frame.width && y > frame.y && y < frame.y + frame.height;
  };

  await test.step('a wrapped step hands its connections to the frame, and reads the item', async () => {
    await canvas.step('Sort').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Repeat for each…' }).click();
    await expect(canvas.stepPanel.getByLabel('List', { exact: true })).toBeFocused();
    await canvas.stepPanel.getByRole('button', { name: 'input.tickets' }).click();
    await canvas.stepPanel.getByLabel('Call each item').fill('ticket');
    await canvas.stepPanel.getByLabel('Collect').pressSequentially('{{ticket.am');
    await page.getByRole('option', { name: /ticket\.amount/ }).click();
    await canvas.stepPanel.getByText('How items run').click();
    await expect(canvas.connection('Fetch', 'For each')).toBeAttached();
    await expect(canvas.connection('For each', 'Count')).toBeAttached();
    await expectAccessible(page);
  });

  await test.step('a step that is dragged in leaves its line closed, and runs in its place', async () => {
    await canvas.showAll();
    const sort = await canvas.middleOf('Sort');
    await canvas.move('Count', { x: sort.x, y: sort.y + 30 });
    await expect(canvas.line('Sort', 'Count')).toHaveAttribute('data-look', 'order');
    await expect(canvas.connection('For each', 'Post')).toBeAttached();
    expect([await isInside('Count'), await isInside('Post')]).toEqual([true, false]);
    await canvas.showAll();
  });

  await test.step('no connection leaves the frame', async () => {
    await canvas.step('Count').hover();
    await canvas
      .step('Count')
      .getByRole('button', { name: /^Add a step after/ })
      .hover();
    await canvas.dragTo(await canvas.middleOf('Post'));
    await expect(page.getByText('A connection can’t leave a For each')).toBeVisible();
    await expect(canvas.connection('Count', 'Post')).toHaveCount(0);
  });

  await test.step('it is resized, takes a step from the toolbar, and moves with its body', async () => {
    const grip = page.getByRole('button', { name: 'Resize For each' });
    await grip.hover();
    const { x = 0, y = 0 } = (await grip.boundingBox()) ?? {};
    await canvas.dragTo({ x: x + 260, y });
    await canvas.drop('Set values', { x: x + 120, y: y - 30 }, 'Tag');
    await expect(canvas.line('Count', 'Tag')).toHaveAttribute('data-look', 'order');
    await canvas.showAll();
    await header.hover();
    const before = await canvas.middleOf('Tag');
    const held = (await header.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    await canvas.dragTo({ x: held.x + held.width / 2 - 200, y: held.y + held.height / 2 });
    expect((await canvas.middleOf('Tag')).x).toBeLessThan(before.x - 100);
    expect(await isInside('Tag')).toBe(true);
  });

  await test.step('the keyboard takes a step out and back, and collapses the frame', async () => {
    await canvas.select('Tag');
    await canvas.step('Tag').press('Shift+m');
    expect(await isInside('Tag')).toBe(false);
    await canvas.step('Tag').press('m');
    await page.getByRole('option', { name: 'For each' }).press('Enter');
    await expect(canvas.line('Count', 'Tag')).toBeAttached();
    await canvas.showAll();
    await header.click();
    await page.keyboard.press('x');
    await expect(canvas.steps).toHaveCount(3);
    await page.getByRole('button', { name: 'Expand For each' }).click();
    await expect(canvas.steps).toHaveCount(6);
  });

  await test.step('it is duplicated and deleted whole', async () => {
    await page.keyboard.press('ControlOrMeta+d');
    await expect(canvas.steps).toHaveCount(10);
    await canvas.stepPanel.getByRole('button', { name: 'Delete step' }).click();
    await expect(canvas.steps).toHaveCount(6);
  });
});

test('a run lists its items, and picking one lights its path', async ({ page, signalbox, signIn }) => {
  const tickets = Array.from({ length: 300 }, (_, id) => ({ id, amount: id === 250 ? 'lots' : id }));
  const { id } = await signalbox.createFlow({
    ...emptyFlow('Refunds'),
    steps: [
      { id: 'all', name: 'Refunds', type: 'each', over: 'input.tickets', as: 'ticket', onItemFailure: 'skip' },
      { id: 'tax', name: 'Add tax', type: 'set', parent: 'all', values: { gross: '{{= stm.ticket.amount * 1.2 }}' } },
      { id: 'flag', name: 'Flag', type: 'set', parent: 'all', values: { large: true } },
      { id: 'sum', name: 'Sum up', type: 'set', values: { count: '{{= len(stm.all) }}' } },
    ],
    connections: [{ id: 'large', from: 'tax', to: 'flag', when: { expression: 'stm.gross > 100' } }],
    tests: [{ name: 'Many', input: { tickets } }],
  });
  await signIn('developer');
  await page.goto(`/flows/${id}`);
  const [canvas, preview] = [new Canvas(page), new Preview(page)];
  const items = page.getByRole('region', { name: 'Items', exact: true });

  await preview.run({ script: 'Many' });
  await expect(preview.status).toContainText('Completed');
  await expect(canvas.card('Refunds')).toContainText('300 items · 1 failed');
  await expect(preview.lines('step')).toHaveCount(2);
  expect(await items.getByRole('row').count()).toBeLessThan(50);

  await items.getByRole('button', { name: 'Item 1', exact: true }).click();
  await expect(preview.lines('false')).toContainText('1.2');
  await expect(canvas.card('Flag')).toHaveAttribute('data-tone', 'dim');
  await page.keyboard.press('End');
  await expect(preview.lines('step')).toHaveText([/Add tax \[299\]/, /Flag \[299\]/]);
  await expect(canvas.card('Flag')).toHaveAttribute('data-tone', 'lit');
  await expectAccessible(page);

  await preview.tab.getByRole('button', { name: 'Share this run' }).click();
  await page.getByRole('link', { name: 'Open its page' }).click();
  await items.getByRole('button', { name: 'Failed only' }).click();
  await items.getByRole('button', { name: 'Item 250' }).click();
  await expect(canvas.card('Add tax')).toHaveAttribute('data-tone', 'failed');
  await expect(page.getByRole('log', { name: 'Live feed' })).toContainText('Add tax [250] failed');
  await page.getByRole('button', { name: 'The whole run' }).click();
  await expect(canvas.card('Add tax')).toContainText('×300 · 1 failed');
});
