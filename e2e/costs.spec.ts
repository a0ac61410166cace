import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expectAccessible } from './harness/accessibility.ts';
import { expect, test } from './harness/fixtures.ts';

const model = await startModelServer(() => ({ text: 'A kettle sings.', promptTokens: 5000 }));

test.afterAll(() => model.close());
test.use({ settings: { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model' } });

test('a price gives runs a cost, and a budget stops them', async ({ page, signalbox, signIn }) => {
  const admin = await signIn('admin');
  const { id } = await signalbox.publish({
    formatVersion: 1,
    name: 'Poem',
    agents: [{ id: 'poet', name: 'Poet' }],
    steps: [{ id: 'write', name: 'Write', type: 'task', agent: 'poet', instructions: 'One line.' }],
  });
  const run = () => admin.post(`/api/flows/${id}/runs?wait=30`, {});
  await run();

  await page.goto('/models');
  await expect(page.getByText('Cost today: unknown')).toBeVisible();
  await page.getByRole('button', { name: 'Enter price: main::main-model' }).click();
  await page.getByLabel('Input', { exact: true }).fill('2.5');
  await page.getByLabel('Output').fill('10');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('table', { name: 'Prices' })).toContainText('$2.50');
  await expectAccessible(page);
  await run();

  await page.getByRole('link', { name: 'Poem' }).click();
  const rows = page.getByRole('table', { name: 'Runs' }).getByRole('row');
  await expect(rows).toContainText(['Cost', '$0.0125', 'unknown']);
  await page.getByRole('button', { name: 'Set a daily budget' }).click();
  await page.getByLabel('US dollars a day').fill('0.01');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('This flow’s daily budget is used up')).toBeVisible();

  await page.goto(`/flows/${id}/runs/${(await run()).body.id}`);
  await expect(page.getByText('the daily budget of $0.01 for the flow "Poem" is used up').first()).toBeVisible();
  expect(model.requests).toHaveLength(2);
});
