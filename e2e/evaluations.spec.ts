import { bodyOf } from '@signalbox/api/testing';
import type { Flow } from '@signalbox/graph';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expectAccessible } from './harness/accessibility.ts';
import { expect, test } from './harness/fixtures.ts';

const model = await startModelServer(({ body }) => {
  const prompt = JSON.stringify(body.messages);
  return (prompt.includes('Invoices are') ? /invoice \d/ : /charged/).test(prompt) ? 'BILLING' : 'TECHNICAL';
});

test.afterAll(() => model.close());
test.use({ settings: { OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model' } });

const TICKETS = `ticket,expected
Where is invoice 12?,BILLING
Please resend invoice 7,BILLING
I was charged twice,BILLING
The app crashes,TECHNICAL`;

const triage = (instructions: string): Flow => ({
  formatVersion: 1,
  name: 'Triage',
  inputs: { ticket: { type: 'text' } },
  agents: [{ id: 'clerk', name: 'Clerk' }],
  steps: [{ id: 'sort', name: 'Sort', type: 'task', agent: 'clerk', instructions, markers: ['BILLING', 'TECHNICAL'] }],
});

test('two prompts are compared on a data set', async ({ page, signalbox, signIn }) => {
  const admin = await signIn('admin');
  const { id } = await signalbox.publish(triage('Sort {{input.ticket}}'));
  const { revision } = await bodyOf(admin.get(`/api/flows/${id}`));
  const document = triage('Invoices are for billing. Sort {{input.ticket}}');
  await bodyOf(admin.put(`/api/flows/${id}/draft`, { document, revision }));
  await bodyOf(admin.put('/api/models/prices', { provider: 'main', model: 'main-model', input: 100, output: 0 }));

  await page.goto(`/flows/${id}/evaluations`);
  await page.getByRole('button', { name: 'Add a data set' }).click();
  const file = { name: 'tickets.csv', mimeType: 'text/csv', buffer: Buffer.from(TICKETS) };
  await page.getByLabel('File', { exact: true }).setInputFiles(file);
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(page.getByRole('table', { name: 'Rows' })).toContainText('The app crashes');

  await page.getByRole('button', { name: 'New evaluation' }).click();
  await expect(page.getByText(/Estimated cost: \$/)).toBeVisible();
  await expectAccessible(page);
  expect(model.requests).toHaveLength(0);
  await page.getByRole('button', { name: 'Start' }).click();

  await expect(page.getByText('2 got better and 1 worse. That could be chance')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Version 1' })).toContainText('2 of 4 right');
  await expect(page.getByRole('region', { name: 'Draft' })).toContainText(/3 of 4 right.*\$0\.004/);
  await page.getByRole('radio', { name: 'Worse (1)' }).click();
  await expect(page.getByRole('table', { name: 'Results' }).getByRole('row')).toHaveText([
    /Before: Version 1/,
    /I was charged twice.*RightBILLING.*WrongTECHNICAL/,
  ]);
  expect(model.requests).toHaveLength(8);
});
