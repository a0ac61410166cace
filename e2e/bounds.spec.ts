import { bodyOf } from '@signalbox/api/testing';
import { readFlow } from '@signalbox/graph';
import { never, startHttpServer } from '@signalbox/providers/testing/http-server';
import { expect, test } from './harness/fixtures.ts';
import { runFromPalette } from './harness/palette.ts';

const slowFlow = (url: string) =>
  readFlow(`
formatVersion: 1
name: Slow
steps:
  - { id: start, type: trigger, kind: manual }
  - { id: clock, type: trigger, kind: schedule, name: Every second, cron: '* * * * * *' }
  - { id: work, type: action, tool: http, args: { url: '${url}', timeout: 300 } }
connections:
  - { id: a, from: start, to: work }
  - { id: b, from: clock, to: work }
`);

test('a busy flow shows its skipped times, and its runs are cancelled from a filter and on unpublishing', async ({
  page,
  signalbox,
  signIn,
}) => {
  const service = await startHttpServer(never);
  const admin = await signIn('admin');
  await bodyOf(admin.put('/api/tools/hosts/127.0.0.1'));
  const { id } = await signalbox.publish(slowFlow(service.url));
  const runsOf = async (query: string) => (await bodyOf(admin.get(`/api/flows/${id}/runs?${query}`))).runs;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  for (let runs = 0; runs < 3; runs++) await bodyOf(admin.post(`/api/flows/${id}/runs`));

  await page.goto(`/flows/${id}/runs?source=manual`);
  await button('Cancel runs…').click();
  await expect(page.getByRole('dialog', { name: 'Cancel 3 runs?' })).toBeVisible();
  await button('Cancel runs').click();
  await expect.poll(() => runsOf('status=cancelled')).toHaveLength(3);

  await expect.poll(async () => (await bodyOf(admin.get(`/api/flows/${id}/triggers`))).triggers[0].skips).toBeTruthy();
  await page.goto(`/flows/${id}`);
  await page.getByText('Every second', { exact: true }).first().click();
  await expect(page.getByText(/^Skipped .* as the run before had not finished/)).toBeVisible();
  await page.getByRole('checkbox', { name: 'Let runs overlap' }).click();
  await runFromPalette(page, 'Graph settings');
  await page.getByLabel('Queued runs').fill('7');
  await expect
    .poll(async () => (await bodyOf(admin.get(`/api/flows/${id}`))).draft)
    .toMatchObject({ settings: { maxQueuedRuns: 7 }, steps: [{}, { overlap: true }, {}] });

  await runFromPalette(page, 'Unpublish');
  await expect(page.getByText('1 run at the moment.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Also cancel what is queued or running' }).click();
  await button('Unpublish').click();
  await expect.poll(() => runsOf('status=cancelled')).toHaveLength(4);
  await service.close();
});
