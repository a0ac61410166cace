import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { Conditions } from './harness/conditions.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

const lines = Array.from({ length: 5000 }, (_, index) => ({ sku: `sku-${index}`, qty: index % 7 }));
const order = { total: 30, customer: '<b>Zoë</b>', lines };

test('a flow is built step by step on real values, and a pin stays in previews', async ({
  page,
  context,
  signalbox,
  signIn,
}) => {
  const shop = await startHttpServer(() => ({ body: order }));
  const flow = await signalbox.createFlow({
    formatVersion: 1,
    name: 'Orders',
    steps: [
      { id: 'order', name: 'Fetch', type: 'action', tool: 'http', args: { method: 'GET', url: shop.url } },
      { id: 'done', name: 'Done', type: 'end', message: 'Total: ' },
    ],
    connections: [{ id: 'large', from: 'order', to: 'done', when: { expression: '10 <' } }],
  });
  const developer = await signIn('developer');
  const draft = async () => (await developer.get(`/api/flows/${flow.id}`)).body.draft;
  const canvas = new Canvas(page);
  const preview = new Preview(page);
  const data = page.getByRole('region', { name: 'Data', exact: true });
  const button = (name: string) => data.getByRole('button', { name, exact: true });
  const field = (name: string) => data.getByRole('tree').getByText(name, { exact: true });
  await page.goto(`/flows/${flow.id}`);

  await test.step('one step runs alone, once it is allowed, and its long list can be searched', async () => {
    await canvas.select('Fetch');
    await button('Run step').click();
    await preview.turn.getByRole('button', { name: 'Call it' }).click();
    await expect(data.getByRole('tree')).toContainText('"<b>Zoë</b>"');
    await button('Show as a table').click();
    await expect(data.getByRole('status')).toHaveText('5,000 items');
    expect(await data.getByRole('row').count()).toBeLessThan(60);
    await data.getByRole('searchbox').fill('sku-4999');
    await expect(data.getByRole('row')).toHaveText([/sku/, /sku-4999/]);
    await expectAccessible(page);
    await button('Pin').click();
    await expect(canvas.card('Fetch')).toContainText('Pinned');
  });

  await test.step('a field that was seen is a chip, and goes into a field by the mouse or the keyboard', async () => {
    await canvas.selectConnection('Fetch', 'Done');
    const conditions = new Conditions(page.getByRole('complementary', { name: 'Connection panel' }));
    await expect(conditions.panel.getByRole('button', { name: /^stm\.order\.body\.total/ })).toBeAttached();
    await conditions.expression.click();
    await page.keyboard.press('End');
    await page.keyboard.press('F4');
    await expect(data.getByRole('tree')).toBeFocused();
    await field('total').click();
    await page.keyboard.press('Enter');
    await expect(conditions.expression).toHaveText('10 < stm.order.body.total');
    await expect(conditions.verdict).toContainText('30');

    await canvas.select('Done');
    const message = canvas.stepPanel.getByLabel('Message');
    await field('total').dragTo(message);
    await expect(message).toHaveValue('Total: {{order.body.total}}');
  });

  await test.step('a second tab has the pin, and its edit reaches the first one’s preview', async () => {
    const second = await context.newPage();
    await second.goto(`/flows/${flow.id}?at=order`);
    await second.getByRole('button', { name: 'Declare fields' }).click();
    await second.getByRole('button', { name: 'Edit', exact: true }).click();
    const dialog = second.getByRole('dialog');
    await dialog.getByRole('textbox').fill('{"body": {"total": "much"}}');
    await dialog.getByRole('button', { name: 'Pin' }).click();
    await expect(dialog).toContainText("doesn't fit the declared fields");
    await dialog.getByRole('textbox').fill('{"body": {"total": 4242}}');
    await dialog.getByRole('button', { name: 'Pin' }).click();
    await expect(data).toContainText('4242');
    await expect.poll(async () => (await draft()).steps[0].fields?.body.fields.total).toEqual({ type: 'number' });
    await second.close();

    await preview.run({ mode: 'Real' });
    await expect(preview.status).toHaveText('Completed');
    await expect(preview.lines('step').first()).toContainText('pinned');
    expect(shop.requests).toHaveLength(1);
  });

  await test.step('it goes into no test and no draft, and without it the tool is asked for again', async () => {
    await preview.tab.getByRole('button', { name: 'Keep as test' }).click();
    await expect(page.getByText('pinned results, which never go into a test')).toBeVisible();
    expect(JSON.stringify(await draft())).not.toContain('4242');
    await canvas.select('Fetch');
    await button('Unpin').click();
    await expect(canvas.card('Fetch')).not.toContainText('Pinned');
    await preview.run({ mode: 'Real' });
    await expect(preview.turn).toContainText('Really call http?');
  });
  await shop.close();
});
