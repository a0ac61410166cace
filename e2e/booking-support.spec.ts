import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startMcpServer } from '@signalbox/providers/testing/mcp-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { startWhatsAppServer } from '@signalbox/providers/testing/whatsapp-server';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { example } from './harness/examples.ts';
import { expect, test } from './harness/fixtures.ts';

const POLICY = 'A hold on a declined card is refunded within five days.';

const payments = await startMcpServer({
  check_payment: {
    description: 'Tells whether a booking has been paid.',
    properties: { booking: { type: 'string' } },
    run: ({ booking }) => ({ status: booking === 'B-1' ? 'paid' : 'declined' }),
  },
});
const whatsApp = await startWhatsAppServer();
const rooms = await startHttpServer(() => ({ body: { free: 3 } }));
const model = await startModelServer(({ last, lastRole, system }) => {
  if (lastRole === 'tool') {
    const { status, passages } = JSON.parse(last);
    if (passages) return `We are sorry. ${passages[0].text}`;
    return status === 'paid' ? 'success' : 'The card was declined.';
  }
  const asked = system + last;
  if (asked.includes('short apology')) return { calls: [{ name: 'knowledge', args: { query: 'refund policy' } }] };
  const booking = /B-\d/.exec(asked)?.[0];
  return booking ? { calls: [{ name: 'payments_check_payment', args: { booking } }] } : 'ready';
});

test.afterAll(() => Promise.all([payments, whatsApp, rooms, model].map((server) => server.close())));
test.use({ settings: { SIGNALBOX_ALLOWED_HOSTS: '' } });

test('booking support is set up, published and called, and its runs say why', async ({
  page,
  signalbox,
  signIn,
  openAs,
}) => {
  await signIn('admin');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const fillIn = async (opener: string, values: Record<string, string>, action: string) => {
    await button(opener).click();
    for (const [label, text] of Object.entries(values)) await dialog.getByLabel(label, { exact: true }).fill(text);
    await dialog.getByRole('button', { name: action, exact: true }).click();
  };

  await test.step('the model server is saved, and its key is not shown again', async () => {
    await page.goto('/models');
    await button('Add provider').click();
    await page.getByLabel('Service').selectOption('Any other');
    await page.getByLabel('Name', { exact: true }).fill('local');
    await page.getByLabel('Base URL').fill(model.url);
    await page.getByLabel('API key', { exact: true }).fill('the-model-key');
    await page.getByRole('combobox', { name: 'Default model' }).fill('main-model');
    await button('Save and test').click();
    await expect(page.getByText('main-model answered.')).toBeVisible();
    await button('Edit local').click();
    await expect(page.getByLabel('API key', { exact: true })).toHaveValue('');
    await expectAccessible(page);
    await button('Cancel').click();
  });

  await test.step('a private server is refused until its host is allowed', async () => {
    await page.getByRole('link', { name: 'Tools' }).click();
    await fillIn('Add server', { Name: 'Payments', URL: payments.url }, 'Save and read tools');
    await expect(page.getByRole('table', { name: 'MCP servers' })).toContainText('has a private address');
    await fillIn('Allow host', { Host: '127.0.0.1' }, 'Allow');
    await button('Read the tools of Payments again').click();
    await expect(page.getByRole('row', { name: /payments\.check_payment/ })).toContainText('Ready');
  });

  await test.step('WhatsApp is connected, and an HTTP request is tried with a credential', async () => {
    const { phoneNumberId, accessToken, baseUrl } = whatsApp.account;
    await fillIn(
      'Connect account',
      { 'Phone number id': phoneNumberId, 'Access token': accessToken, 'API URL': baseUrl },
      'Save and check',
    );
    await expect(page.getByRole('row', { name: /^whatsapp/ })).toContainText('Ready');
    await fillIn('Add credential', { Name: 'rooms', Host: rooms.host, Token: 'the-rooms-token' }, 'Save');
    await fillIn('Test http', { URL: rooms.url, Authentication: 'rooms' }, 'Call it');
    await expect(dialog.getByRole('status')).toContainText('"free": 3');
    expect(rooms.requests[0]?.headers.authorization).toBe('Bearer the-rooms-token');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expectAccessible(page);
  });

  await test.step('the refund policy is uploaded as a PDF, and an empty file is refused by name', async () => {
    const printer = await openAs();
    await printer.setContent(`<p style="break-after: page">Breakfast is at seven.</p><p>${POLICY}</p>`);
    const files = [
      { name: 'blank.txt', mimeType: 'text/plain', buffer: Buffer.from(' \r\n') },
      { name: 'Parking.html', mimeType: 'text/html', buffer: Buffer.from('<p>Park behind the house.</p>') },
      { name: 'House rules.pdf', mimeType: 'application/pdf', buffer: await printer.pdf() },
    ];
    await page.getByRole('link', { name: 'Knowledge' }).click();
    await fillIn('New knowledge base', { Name: 'Hotel policies' }, 'Create');
    await page.locator('input[type=file]').setInputFiles(files);
    await expect(page.getByRole('alert')).toContainText('blank.txt has no readable text.');
    await expect(page.getByRole('table', { name: 'Files' })).toContainText(/House rules\.pdf.*Parking\.html/);
    await page.getByLabel('Words to look for').fill('refunds');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('list', { name: 'Passages' })).toHaveText(`House rules.pdf, page 2${POLICY}`);
    await expectAccessible(page);
  });

  const { id } = await signalbox.createFlow(example('booking-support'));

  await test.step('it is published, and its webhook is called for a paid and an unpaid booking', async () => {
    await page.goto(`/flows/${id}`);
    await button('Publish').click();
    await button('Publish version 1').click();
    await expect(page.getByText('Version 1 is published')).toBeVisible();
    await page.goto(`/flows/${id}`);
    await new Canvas(page).select('Guest enquiry');
    await button('Make a secret').click();
    const shown = (name: string) => page.getByRole('textbox', { name, exact: true }).inputValue();
    const [url, secret] = [await shown('URL'), await shown('Secret')];
    for (const booking of ['B-1', 'B-2']) {
      const data = { booking, phone: '+15555550100', code: 'K7Q2' };
      const response = await page.request.post(`${url}?wait=60`, {
        data,
        headers: { authorization: `Bearer ${secret}` },
      });
      const { id: runId, status } = await response.json();
      expect(status).toBe('completed');
      expect(await (await page.request.get(`/api/runs/${runId}`)).json()).toMatchObject({ failures: 0 });
    }
    expect(payments.calls.map(({ args }) => args.booking)).toEqual(['B-1', 'B-2']);
    expect(whatsApp.messages.map(({ text }) => text?.body)).toEqual([
      'Booking B-1 is confirmed. Your code is K7Q2.',
      `We are sorry. ${POLICY}`,
    ]);
  });

  await test.step('the Execution tab gives each reason, and the passage that was used', async () => {
    const runs = page.getByRole('table', { name: 'Runs' }).getByRole('link');
    const lines = (kind: string) => page.getByRole('log', { name: 'Live feed' }).locator(`[data-kind="${kind}"]`);
    await page.getByRole('link', { name: 'Execution' }).click();
    await expect(runs).toHaveCount(2);
    await runs.first().click();
    await expect(lines('false')).toContainText([/The card was declined.*success/]);
    await expect(lines('skip')).toContainText(['Send the booking code']);
    await expect(lines('passages')).toContainText('House rules.pdf, page 2');
    await page.goBack();
    await runs.last().click();
    await expect(lines('true')).toContainText([/Is it paid\?.*success/]);
    await expect(lines('tool')).toContainText(['payments.check_payment', 'whatsapp']);
  });
});
