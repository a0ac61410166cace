import { bodyOf } from '@signalbox/api/testing';
import { emptyFlow, readFlow } from '@signalbox/graph';
import { startMcpServer } from '@signalbox/providers/testing/mcp-server';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';

const DOOMED = readFlow(`
formatVersion: 1
name: Doomed
inputs: { region: { type: text, required: true } }
agents: [{ id: clerk, name: Clerk }]
steps:
  - { id: morning, type: trigger, kind: schedule, cron: 0 9 * * *, name: Every morning }
  - { id: fetch, type: action, name: Fetch it, tool: http, args: { method: GET } }
  - { id: post, type: action, name: Post it, tool: htpp, args: { url: 'https://example.com' }, ouput: posted }
  - { id: greet, type: prompt, name: Greet, agent: clerk, greeting: Hello }
  - { id: other, type: prompt, name: Something else, agent: clerk }
connections:
  - { id: begin, from: morning, to: fetch }
  - { id: fetched, from: fetch, to: post }
  - { id: posted, from: post, to: greet }
  - { id: rest, from: greet, to: other, fallback: true, when: { question: Is it anything else? } }
`);
const RULES = ['clock-needs-input', 'dead-end', 'ignored-failure', 'missing-argument', 'unknown-field', 'unknown-tool'];

test('Problems and Publish warn of what will go wrong, and the fixes mend it', async ({ page, signalbox, signIn }) => {
  await signIn('admin');
  const { id } = await signalbox.createFlow(DOOMED);
  const canvas = new Canvas(page);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto(`/flows/${id}`);
  for (const rule of RULES) await expect(await canvas.problems(rule)).toHaveCount(1);

  await button('Publish').click();
  for (const rule of RULES) await expect(page.getByText(`· ${rule}`)).toBeVisible();
  await button('Publish version 1').click();
  await expect(page.getByText('Version 1 is published')).toBeVisible();

  await page.goto(`/flows/${id}?at=morning`);
  await expect(page.getByText('The published version never starts: it requires region')).toBeVisible();
  await expect(page.getByText('next starts')).toHaveCount(0);

  const rows = await canvas.problems();
  const fixes = [
    'Make region optional',
    'Return to Greet when done',
    'Use http',
    'Change to output',
    'Add a Failure way',
  ];
  for (const name of fixes) await rows.getByRole('button', { name }).click();
  await expect(rows).toHaveText([/no value for url/]);

  await canvas.select('Fetch it');
  await canvas.stepPanel.getByLabel('Tool').selectOption('whatsapp');
  await expect(rows).toHaveText([/no value for to/, /neither text nor template/]);

  await canvas.addAfter('Post it', 'Action', { name: 'Tell them' });
  await expect(canvas.connection('Post it', 'Tell them')).toHaveAccessibleName(/Success$/);
});

test('a webhook that is named after its secret was made answers at the address shown', async ({
  page,
  signalbox,
  signIn,
}) => {
  await signIn('admin');
  const { id } = await signalbox.createFlow(emptyFlow('Orders'));
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  await page.goto(`/flows/${id}`);
  await new Canvas(page).add('Webhook trigger');
  await button('Make a secret').click();
  const secret = await field('Secret').inputValue();
  await page.getByRole('region', { name: 'Step', exact: true }).getByLabel('Name').fill('New order');
  await expect(field('Secret')).toHaveValue(secret);
  const url = await field('URL').inputValue();

  await test.step('a test call fills the preview before it is published, and its fields are declared', async () => {
    await button('Listen for a test call').click();
    await expect(field('Test URL')).toBeVisible();
    await page.request.put(`${url}/${secret}?shop=7`, { multipart: { customer: 'Ada' } });
    await expect(field('Input as JSON')).toHaveValue(/"customer": "Ada"/);
    await page.getByText('Request: PUT').click();
    await expect(field('Request as JSON')).toHaveValue(/"shop": "7"/);
    await button('Declare inputs').click();
    await expect(field('curl command')).toHaveValue(/"customer"/);
  });

  await button('Publish').click();
  await button('Publish version 1').click();
  await expect(page.getByText('Version 1 is published')).toBeVisible();
  const response = await page.request.post(`${url}?wait=30`, { headers: { authorization: `Bearer ${secret}` } });
  expect(response.status()).toBe(200);
});

test.describe(() => {
  test.use({ settings: { SIGNALBOX_ALLOWED_HOSTS: '127.0.0.1' } });

  test("a tool's state follows its test", async ({ page, signIn }) => {
    const admin = await signIn('admin');
    const bank = await startMcpServer({ pay: { run: () => 'paid' } });
    const address = { transport: 'http', url: bank.url };
    await bodyOf(admin.post('/api/tools/servers', { slug: 'bank', name: 'Bank', address }));
    await bank.close();
    await page.goto('/tools');
    const row = page.getByRole('row', { name: /bank\.pay/ });
    await expect(row).toContainText('Ready');
    await row.getByRole('button', { name: 'Test bank.pay' }).click();
    await page.getByRole('button', { name: 'Call it' }).click();
    await expect(page.getByText('It failed')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(row).toContainText('Failing');
  });
});
