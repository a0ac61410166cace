import { emptyFlow, type Flow } from '@signalbox/graph';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { expectAccessible } from './harness/accessibility.ts';
import { expect, test } from './harness/fixtures.ts';

const DOCUMENT = `openapi: 3.0.3
info: { title: Shop }
servers: [{ url: /v1 }]
paths:
  /orders/{id}:
    get:
      operationId: getOrder
      summary: Get an order
      responses:
        200: { content: { application/json: { schema: { properties: { total: { type: number } } } } } }`;

const FLOW: Flow = { ...emptyFlow('Orders'), steps: [{ id: 'call', type: 'action', tool: 'http' }] };

test('a step is filled in from a cURL line, and from an imported operation', async ({ page, signalbox, signIn }) => {
  const shop = await startHttpServer(() => ({ body: DOCUMENT }));
  const admin = await signIn('admin');
  await admin.put(`/api/tools/hosts/${shop.host}`);
  const { id } = await signalbox.createFlow(FLOW);
  const stored = async (): Promise<unknown> => (await admin.get(`/api/flows/${id}`)).body.draft.steps[0];
  const dialog = page.getByRole('dialog');

  await page.goto('/tools');
  await page.getByRole('button', { name: 'Import API' }).click();
  await dialog.getByLabel('URL of the document').fill(`${shop.url}/openapi.yaml`);
  await dialog.getByRole('button', { name: 'Read it' }).click();
  await dialog.getByRole('checkbox', { name: 'Get an order' }).check();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Import 1 operation' }).click();
  await expect(page.getByRole('table', { name: 'APIs' })).toContainText(`${shop.url}/v1`);
  await shop.close();

  await page.goto(`/flows/${id}?at=call`);
  await page.getByRole('button', { name: 'Paste cURL' }).click();
  await dialog
    .getByLabel('cURL line', { exact: true })
    .fill(`curl '${shop.url}/orders?state=open' -H 'Authorization: Bearer planted'`);
  await dialog.getByRole('button', { name: 'Fill in the step' }).click();
  await expect.poll(stored).toEqual(
    expect.objectContaining({
      args: { method: 'GET', url: `${shop.url}/orders`, query: { state: 'open' }, auth: 'api' },
    }),
  );

  await page.getByRole('combobox', { name: 'Tool', exact: true }).selectOption('Shop: Get an order');
  await expect.poll(stored).toMatchObject({
    tool: 'shop.getOrder',
    fields: { body: { fields: { total: { type: 'number' } } } },
  });
});
