import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

const TICKETS = [
  { id: 101, text: 'The kettle leaks. I want my money back.', amount: 19.99 },
  { id: 102, text: 'You have won a cruise!', amount: 5000 },
  { id: 103, text: 'The app crashes when I sign in.', amount: 60 },
  { id: 104, text: 'I was charged twice, and want the money back.', amount: 5.11 },
];

const desk = await startHttpServer(() => ({ body: { tickets: TICKETS } }));
const chat = await startHttpServer();
// A prompt that held the other tickets too would make every one a refund.
const model = await startModelServer(({ body }) => {
  const prompt = JSON.stringify(body.messages);
  return JSON.stringify({
    kind: prompt.includes('money back') ? 'refund' : prompt.includes('cruise') ? 'spam' : 'bug',
  });
});
test.use({ settings: { OPENAI_BASE_URL: model.url } });
test.afterAll(() => Promise.all([desk.close(), chat.close(), model.close()]));

test('a morning digest is built from an empty canvas, published, and posts the right total once', async ({
  page,
  signIn,
}) => {
  const [canvas, preview] = [new Canvas(page), new Preview(page)];
  const panel = canvas.stepPanel;
  const search = page.getByRole('dialog', { name: 'Add a step' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => panel.getByLabel(name, { exact: true });
  const enter = async (name: string, text: string): Promise<void> => {
    await field(name).fill(text);
    await field(name).press('Enter');
  };

  await test.step('a clock starts it', async () => {
    await signIn('developer');
    await page.goto('/flows');
    await button('New flow').click();
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Morning digest');
    await page.keyboard.press('Enter');
    await expect(canvas.root).toBeVisible();
    await button('Find a step or tool').click();
    await search.getByRole('combobox').fill('schedule');
    await page.keyboard.press('Enter');
    // Once a year, so that the clock doesn't start a run of its own during the test.
    await field('Cron').fill('0 8 1 1 *');
    await expect(canvas.card('Clock')).toContainText('At 08:00');
  });

  await test.step('the tickets are fetched once, and their fields declared', async () => {
    await canvas.addAfter('Clock', 'HTTP request', { name: 'Fetch' });
    await expect(panel).toContainText('has no value for url');
    await field('URL').fill(`${desk.url}/tickets`);
    await expect(canvas.card('Fetch')).toContainText(`GET ${desk.host}`);
    await button('Run step').click();
    await preview.turn.getByRole('button', { name: 'Call it' }).click();
    await button('Declare fields').click();
  });

  await test.step('each ticket is classified', async () => {
    await canvas.addAfter('Fetch', 'For each', { name: 'Sorted' });
    await panel.getByRole('button', { name: 'stm.fetch.body.tickets' }).click();
    await enter('Call each item', 'ticket');
    await button('Add a step inside').click();
    await page.getByRole('option', { name: 'Task', exact: true }).click();
    await expect(canvas.step('Task')).toBeVisible();
    await panel.getByRole('textbox', { name: 'Name', exact: true }).fill('Classify');
    await button('New agent').click();
    await page.keyboard.type('Front desk');
    await field('Instructions').last().pressSequentially('What kind of ticket is this? {{ticket.te');
    await page.getByRole('option', { name: /ticket\.text/ }).click();
    await page.getByRole('radio', { name: 'Fields' }).click();
    await enter('New field', 'kind');
    await field('Options').fill('refund, bug, spam');

    await canvas.showAll();
    await canvas.card('Sorted').click();
    await field('Collect').fill('{"kind": "{{classify.kind}}", "amount": "{{ticket.amount}}"}');
    await button('Run step').click();
    await expect(page.getByRole('region', { name: 'Data', exact: true })).toContainText('"spam"');
  });

  await test.step('spam is dropped and the refunds are added up, with the result in view', async () => {
    await canvas.addAfter('Sorted', 'Set values', { name: 'Add up' });
    await enter('New key', 'tickets');
    await field('Value').last().fill("{{= [t for t in stm.sorted if t.kind != 'spam'] }}");
    await enter('New key', 'refunds');
    await field('Value').last().fill("{{= sum([t.amount for t in stm.sorted if t.kind == 'refund']) }}");
    await expect(panel.getByRole('group', { name: 'Result' }).last()).toContainText('= 25.1');
  });

  await test.step('one message is posted', async () => {
    await canvas.addAfter('Add up', 'HTTP request', { name: 'Post' });
    await field('Method').fill('POST');
    await field('URL').fill(`${chat.url}/hook`);
    await field('Body').fill('{"text": "Tickets: {{= len(stm.tickets) }}. Refunds: £{{= fixed(stm.refunds, 2) }}."}');
    await canvas.showAll();
    await page.getByRole('tab', { name: /^Problems/ }).click();
    await expect(page.getByText('Proved for 6 of 6 steps')).toBeVisible();
    await expect(page.getByText('No problems found')).toBeVisible();
  });

  await test.step('the toolbar’s search is for the whole flow, though the pointer was last in the frame', async () => {
    await canvas.card('Classify').hover();
    await button('Find a step or tool').click();
    await search.getByRole('combobox').fill('webhook');
    await expect(search.getByRole('option')).toHaveText([/^Webhook trigger/, /^HTTP request/, /^Respond/]);
    await page.keyboard.press('Escape');
  });

  await test.step('it is published and run', async () => {
    await button('Publish').click();
    await button('Publish version 1').click();
    await expect(page.getByText('Published v1')).toBeVisible();
    expect(chat.requests).toEqual([]);
    const asked = model.requests.length;
    await button('Run').click();
    await page.getByRole('dialog').getByRole('button', { name: /^Run/ }).click();
    await expect(page).toHaveURL(/\/runs\//);
    await expect(page.getByRole('status', { name: 'Run status' })).toHaveText('Completed');
    expect(model.requests).toHaveLength(asked + TICKETS.length);
    expect(chat.requests.map(({ method, body }) => [method, JSON.parse(body)])).toEqual([
      ['POST', { text: 'Tickets: 3. Refunds: £25.10.' }],
    ]);
  });
});
