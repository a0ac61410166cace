import { text } from 'node:stream/consumers';
import { readFlow } from '@signalbox/graph';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

const model = await startModelServer(() => 'The total is 120.');
test.afterAll(() => model.close());
test.use({ settings: { OPENAI_BASE_URL: model.url } });

const INVOICE = readFlow(`
formatVersion: 1
name: Invoice total
inputs: { invoice: { type: file, required: true } }
agents: [{ id: clerk, name: Clerk }]
steps:
  - { id: start, type: trigger, name: Start }
  - { id: read, type: task, name: Read it, agent: clerk, instructions: What is the total? }
connections: [{ id: begin, from: start, to: read }]
`);

test('a file is chosen in the form, shown to the model, and downloaded from the run', async ({
  page,
  signIn,
  signalbox,
}) => {
  await signIn('admin');
  await page.goto(`/flows/${(await signalbox.createFlow(INVOICE)).id}`);
  const canvas = new Canvas(page);
  const preview = new Preview(page);

  await canvas.select('Read it');
  await canvas.stepPanel.getByRole('button', { name: 'Use input.invoice' }).click();
  await preview.open();
  const choosing = page.waitForEvent('filechooser');
  await preview.tab.getByLabel('invoice', { exact: true }).click();
  await (await choosing).setFiles({ name: 'März.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7') });
  await expect(preview.tab.getByRole('link', { name: 'März.pdf' })).toBeVisible();
  await expectAccessible(page);

  await preview.run({ mode: 'Real' });
  await expect(preview.status).toContainText('Completed');
  expect(model.requests[0]?.body.messages[1]?.content).toContainEqual({
    type: 'file',
    file: { filename: 'März.pdf', file_data: `data:application/pdf;base64,${btoa('%PDF-1.7')}` },
  });

  await preview.feed.getByText('file "März.pdf"').first().click();
  const saving = page.waitForEvent('download');
  await preview.feed.getByRole('link', { name: 'März.pdf' }).first().click();
  const download = await saving;
  expect([download.suggestedFilename(), await text(await download.createReadStream())]).toEqual([
    'März.pdf',
    '%PDF-1.7',
  ]);
});
