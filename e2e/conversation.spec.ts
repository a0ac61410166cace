import { emptyFlow } from '@signalbox/graph';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { type ModelReply, type ModelRequest, startModelServer } from '@signalbox/providers/testing/model-server';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { Conditions } from './harness/conditions.ts';
import { test as base, expect } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

/** One model for both flows. It goes by the words that it is sent, as a real one would. */
function respond({ kind, last, questions, functions }: ModelRequest): ModelReply {
  if (kind === 'judge')
    return { answers: questions.map((it) => it.includes('their order') && last.includes('parcel')) };
  if (kind === 'extract') return { values: { order_id: last.match(/A\d+/g)?.at(-1) ?? null } };
  if (functions.includes('transfer_to_billing')) return { calls: [{ name: 'transfer_to_billing' }] };
  if (!functions.includes('delegate_to_ledger'))
    return functions.includes('report_done')
      ? { text: 'Thank you.', calls: [{ name: 'report_done' }] }
      : 'It was charged twice.';
  return last.includes('Ledger answered')
    ? 'I have refunded it.'
    : { calls: [{ name: 'delegate_to_ledger', args: { task: 'Look at the charges' } }] };
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
  settings: async ({}, use) => {
    const model = await startModelServer(respond);
    await use({ OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'test-key' });
    await model.close();
  },
});

const START = { ...emptyFlow('Line'), settings: { model: 'main-model' } };

test('a conversation is built with the + handle and every transition type, and a chat goes through it', async ({
  page,
  signalbox,
  signIn,
}) => {
  await signIn('admin');
  const shop = await startHttpServer(({ path }) =>
    path === '/orders/A1042' ? { body: { state: 'sent' } } : { status: 404 },
  );
  const { id } = await signalbox.createFlow(START);
  await page.goto(`/flows/${id}`);
  const canvas = new Canvas(page);
  const { stepPanel, connectionPanel: panel } = canvas;
  const editor = new Conditions(panel);
  const type = (name: RegExp) => panel.getByRole('radio', { name });

  await canvas.add('Start Call', 'Greet');
  await canvas.addAfter('Greet', 'Prompt', { name: 'Ask' });
  await stepPanel.getByLabel('Greeting').fill('What is your order number?');
  await canvas.addAfter('Ask', 'Webhook', { name: 'Look up' });
  await stepPanel.getByLabel(/^URL/i).fill(`${shop.url}/orders/{{order_id}}`);
  await canvas.addAfter('Look up', 'Prompt', { name: 'Tell' });
  await stepPanel.getByLabel('Greeting').fill('Order {{order_id}} is on its way.');
  await canvas.addAfter('Tell', 'End Call', { name: 'Bye' });

  await test.step('Natural Language, with a fallback', async () => {
    await canvas.selectConnection('Greet', 'Ask');
    await expect(type(/^Natural Language/)).toBeChecked();
    await panel.getByLabel('Label').fill('Order status');
    await expect(editor.problems).toContainText(/enter a yes\/no question/i);
    await panel.getByRole('button', { name: 'The user wants to know where their order is' }).click();
    await expect(editor.problems).toBeHidden();
    await panel.getByRole('button', { name: /^Add a fallback/ }).click();
    await expect(panel.getByRole('checkbox', { name: 'Fallback' })).toBeChecked();
  });

  await test.step('Variable, by way of the Extract tab, and a backward path', async () => {
    await canvas.selectConnection('Ask', 'Look up');
    await editor.choose('Variable Condition');
    await panel.getByRole('button', { name: 'Open the Extract tab of “Ask”' }).click();
    await stepPanel.getByLabel('New variable').fill('order_id');
    await page.keyboard.press('Enter');
    await canvas.selectConnection('Ask', 'Look up');
    await panel.getByLabel('Variable', { exact: true }).selectOption({ label: 'order_id (text · Ask)' });
    await panel.getByLabel('Operator').selectOption({ label: 'starts with' });
    await panel.getByRole('combobox', { name: 'Value' }).fill('A');
    await expect(panel.getByRole('region', { name: 'Condition Preview' })).toContainText('{{order_id}} starts with A');
    await expect(canvas.connection('Ask', 'Look up')).toHaveAccessibleName(/\{\{order_id\}\} starts with A/);
    await expectAccessible(page);

    await panel.getByRole('tab', { name: /^Backward Path/ }).click();
    await expect(type(/^None/)).toBeChecked();
    await editor.choose('Tool Result Condition');
    await editor.choose('Failure');
    await panel.getByLabel('Label').fill('Not found');
    await panel.getByRole('checkbox', { name: 'Never' }).check();
    await expect(canvas.connection('Look up', 'Ask')).toHaveCount(0);
    await panel.getByRole('checkbox', { name: 'Never' }).uncheck();
    await expect(canvas.connection('Look up', 'Ask')).toHaveAccessibleName(/backward path, Not found, Failure/);
  });

  await test.step('Tool Result, and None', async () => {
    await canvas.selectConnection('Look up', 'Tell');
    await expect(type(/^Success/)).toBeChecked();
    await editor.choose('Failure');
    await expect(panel.getByRole('button', { name: 'Add the Success connection' })).toBeVisible();
    await panel.getByRole('button', { name: 'Cancel' }).click();
    await canvas.selectConnection('Tell', 'Bye');
    await editor.choose('None (Always)');
    await panel.getByRole('button', { name: 'Save Changes' }).click();
  });

  const chat = new Preview(page, 'Chat');
  await chat.run({ mode: 'Real' });
  await chat.say('Where is my parcel?');
  await expect(chat.conversation).toContainText('What is your order number?');
  await chat.say('It is A104.');
  await chat.turn.getByRole('button', { name: 'Call it' }).click();
  await expect(chat.conversation.getByText('What is your order number?')).toHaveCount(2);
  await chat.say('Sorry, A1042.');
  await chat.turn.getByRole('button', { name: 'Call it' }).click();
  await expect(chat.conversation).toContainText('Order A1042 is on its way.');
  await chat.say('Good.');
  await expect(chat.conversation).toContainText('Goodbye!');
  await expect(chat.status).toHaveText(/^Completed/);
  expect(shop.requests.map(({ path }) => path)).toEqual(['/orders/A104', '/orders/A1042']);
  await shop.close();
});

test('ticked hand-offs are used in a chat, and they and a pinned anchor survive a reload', async ({
  page,
  signalbox,
  signIn,
}) => {
  const admin = await signIn('admin');
  const names = ['Triage', 'Billing', 'Ledger'];
  const { id } = await signalbox.createFlow({
    ...START,
    agents: names.map((name) => ({ id: name, name })),
    steps: names.map((name) => ({ id: name.toLowerCase(), name, type: 'subagent', agent: name })),
  });
  await page.goto(`/flows/${id}`);
  const canvas = new Canvas(page);
  const panel = canvas.connectionPanel;

  await canvas.connect('Triage', 'Billing');
  await expect(canvas.line('Triage', 'Billing')).toHaveAttribute('data-look', 'unrouted');
  await panel.getByRole('checkbox', { name: 'Triage can transfer to Billing' }).check();
  await canvas.connect('Billing', 'Triage');
  await expect(panel.getByRole('heading', { name: 'Triage ↔ Billing' })).toBeVisible();
  await canvas.connect('Billing', 'Ledger');
  await panel.getByRole('checkbox', { name: 'Billing can delegate to Ledger' }).check();
  await panel.getByRole('radio', { name: 'Manual' }).click();
  await panel.getByLabel('Arrives at').selectOption('Left');
  await expectAccessible(page);
  await panel.getByRole('button', { name: 'Save Changes' }).click();

  const chat = new Preview(page, 'Chat');
  await chat.run({ mode: 'Real' });
  await chat.say('I was charged twice.');
  await expect(chat.conversation).toContainText('I have refunded it.');
  await chat.tab.getByRole('radio', { name: /feed/i }).click();
  await expect(chat.feed).toContainText(/Transferred to Billing.*Delegated to Ledger/);

  await expect
    .poll(async () => (await admin.get(`/api/flows/${id}`)).body.draft.connections?.[1]?.anchors?.to)
    .toBe('left');
  await page.reload();
  await expect(canvas.connections).toHaveCount(2);
  await expect(canvas.line('Triage', 'Billing')).toHaveAttribute('data-look', 'transfer');
  await canvas.selectConnection('Billing', 'Ledger');
  await expect(panel.getByRole('checkbox', { checked: true })).toHaveAccessibleName('Billing can delegate to Ledger');
  await expect(panel.getByLabel('Arrives at')).toHaveValue('left');
});
