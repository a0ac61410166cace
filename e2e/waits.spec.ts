import { emptyFlow, type Flow } from '@signalbox/graph';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { expectAccessible } from './harness/accessibility.ts';
import { expect, test } from './harness/fixtures.ts';

const shop = await startHttpServer(() => ({ status: 503, body: 'Busy' }));
test.use({ settings: { SIGNALBOX_ALLOWED_HOSTS: shop.host } });
test.afterAll(() => shop.close());

const FLOW: Flow = {
  ...emptyFlow('Follow up'),
  steps: [
    { id: 'rest', type: 'wait', name: 'Rest', seconds: 3600 },
    { id: 'ask', type: 'action', name: 'Ask the shop', tool: 'http', args: { url: shop.url } },
    { id: 'done', type: 'end', name: 'Done' },
  ],
};

test('a wait and a retry are set up, the wait is skipped, and the run ends as failed', async ({
  page,
  signalbox,
  signIn,
}) => {
  const developer = await signIn('developer');
  const { id } = await signalbox.createFlow(FLOW);
  const stored = async (): Promise<Flow> => (await developer.get(`/api/flows/${id}`)).body.draft;
  const panel = page.getByRole('region', { name: 'Step', exact: true });

  await test.step('the forms write seconds, retry and onFailure', async () => {
    await page.goto(`/flows/${id}?at=rest`);
    await panel.getByLabel('For', { exact: true }).fill('2');
    await panel.getByLabel('Unit').selectOption('days');
    await expect(page.getByText('2 days')).toBeVisible();
    await page.getByText('Ask the shop', { exact: true }).click();
    await panel.getByText('If it fails').click();
    await panel.getByRole('switch', { name: 'Retry' }).click();
    await panel.getByLabel('Delay in seconds').fill('0.1');
    await page.keyboard.press('Enter');
    await panel.getByLabel('After the last attempt').selectOption('Stop');
    await expect.poll(stored).toMatchObject({
      steps: [{ seconds: 172_800 }, { retry: { attempts: 3, delaySeconds: 0.1 }, onFailure: 'stop' }, {}],
    });
    await expectAccessible(page);
  });

  await test.step('a real run shows until when it waits', async () => {
    const published = await signalbox.publish(await stored());
    await developer.post(`/api/flows/${published.id}/runs?wait=20`, {});
    await page.goto(`/flows/${published.id}/runs`);
    const row = page.getByRole('row').filter({ hasText: 'goes on in 2 days' });
    await row.getByRole('link').click();
    await expect(page.getByRole('region', { name: 'Wait' })).toContainText('Waits until');
    await expectAccessible(page);
  });

  await test.step('after a skip, the feed has each attempt', async () => {
    await page.getByRole('button', { name: 'Skip ahead' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Skip ahead' }).click();
    await expect(page.getByRole('status', { name: 'Run status' })).toHaveText('Failed');
    const feed = page.getByRole('log', { name: 'Live feed' });
    await expect(feed).toContainText(/skipped by.*Attempt 1 of 3 failed.*after 0\.2 seconds.*Skipped Done/s);
    expect(shop.requests).toHaveLength(3);
  });
});
