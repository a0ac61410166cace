import { bodyOf } from '@signalbox/api/testing';
import { emptyFlow } from '@signalbox/graph';
import { connectMcpClient } from '@signalbox/providers/testing/mcp-client';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';

test('a flow is made a tool in the editor, and a client calls it with the setup from its panel', async ({
  page,
  signalbox,
  signIn,
}) => {
  const admin = await signIn('admin');
  const { key } = await bodyOf(admin.post('/api/keys', { name: 'Assistant' }));
  const flow = await signalbox.createFlow({ ...emptyFlow('Shipping'), inputs: { kilos: { type: 'number' } } });
  const canvas = new Canvas(page);
  const field = (name: string | RegExp) => canvas.stepPanel.getByRole('textbox', { name, exact: true }).first();
  await page.goto(`/flows/${flow.id}`);

  await canvas.add('Tool trigger');
  await field('Tool name').fill('quote_shipping');
  await field('Tool name').press('Enter');
  await expect(canvas.step('My tool')).toContainText('quote_shipping');
  // A name that was typed doesn't follow the step's.
  await field('Name').fill('A quote is wanted');
  await field('Description').fill('Prices a parcel.');
  await field(/^New output/).fill('euros');
  await field(/^New output/).press('Enter');
  await canvas.stepPanel.getByLabel('Value', { exact: true }).fill('{{= 4 + input.kilos * 1.5 }}');
  const setup = await field('Client setup').inputValue();
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await page.getByRole('button', { name: 'Publish version 1' }).click();
  await expect(page.getByText('Published v1')).toBeVisible();

  const { url, headers } = JSON.parse(setup).mcpServers.signalbox;
  expect(headers).toEqual({ Authorization: 'Bearer YOUR_API_KEY' });
  const client = await connectMcpClient(url, key);
  expect((await client.listTools()).tools[0]).toMatchObject({
    name: 'quote_shipping',
    description: 'Prices a parcel.',
  });
  const result = await client.callTool({ name: 'quote_shipping', arguments: { kilos: 2 } });
  expect(result.structuredContent).toEqual({ euros: 7 });
  await client.close();
});
