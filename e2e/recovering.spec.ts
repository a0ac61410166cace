import { emptyFlow, type Flow } from '@signalbox/graph';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { expectAccessible } from './harness/accessibility.ts';
import { expect, test } from './harness/fixtures.ts';

test('a failure sets off an alert, and its runs are retried without a second charge', async ({
  page,
  signalbox,
  signIn,
}) => {
  const shop = await startHttpServer(({ path }) =>
    path === '/typo' ? { status: 404, body: 'No such page' } : { body: { ok: true } },
  );
  const sentTo = (path: string) => shop.requests.filter((request) => request.path === path);
  const post = (id: string, name: string, path: string, body = {}) =>
    ({ id, name, type: 'action', tool: 'http', args: { method: 'POST', url: shop.url + path, body } }) as const;
  const orders = (shipPath: string): Flow => ({
    ...emptyFlow('Orders'),
    settings: { onFailure: 'stop' },
    steps: [post('charge', 'Charge', '/charge'), post('ship', 'Ship', shipPath)],
  });
  const developer = await signIn('developer');
  const { id, slug } = await signalbox.publish(orders('/typo'));
  const fail = async (): Promise<string> => (await developer.post(`/api/flows/${id}/runs?wait=20`, {})).body.id;
  const dialog = page.getByRole('dialog');
  const status = page.getByRole('status', { name: 'Run status' });
  let link = '';

  await test.step('a trigger is pointed at the flow, and its alert links to the run that failed', async () => {
    const alert = await signalbox.createFlow({
      ...emptyFlow('Alert'),
      steps: [
        { id: 'alarm', type: 'trigger' },
        post('tell', 'Tell', '/alerts', { text: '{{input.step}} {{input.link}}' }),
      ],
    });
    const draft = async (): Promise<Flow> => (await developer.get(`/api/flows/${alert.id}`)).body.draft;
    await page.goto(`/flows/${alert.id}?at=alarm`);
    await page.getByRole('radiogroup', { name: 'Kind of trigger' }).getByText('Failure').click();
    await page.getByLabel('Flow to watch').selectOption('Orders');
    await expect.poll(async () => (await draft()).steps[0]).toMatchObject({ kind: 'failure', flow: slug });
    await signalbox.publish(await draft(), { id: alert.id });
    link = `/flows/${id}/runs/${await fail()}`;
    await expect.poll(() => JSON.stringify(sentTo('/alerts'))).toMatch(new RegExp(`Ship http.*${link}`));
  });

  await test.step('a retry of the same version fails again, and one of the published fix finishes', async () => {
    await page.goto(link);
    const retry = page.getByRole('button', { name: 'Retry from the failed step' });
    await retry.click();
    await expect(dialog.getByLabel('Version')).toBeHidden();
    await dialog.getByRole('button', { name: 'Retry', exact: true }).click();
    await expect(page.getByRole('link', { name: /^Retry of/ })).toBeVisible();
    await expect(status).toHaveText('Failed');
    await fail();
    await fail();
    await signalbox.publish(orders('/ship'), { id });
    await retry.click();
    await dialog.getByLabel('Version').selectOption('The published one, version 2');
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Retry', exact: true }).click();
    await expect(status).toHaveText('Completed');
    await expect(page.getByRole('log', { name: 'Live feed' }).getByText('kept', { exact: true })).toHaveCount(1);
    await expect(page.getByText('Sent before')).toHaveCount(1);
    await expect(retry).toBeHidden();
  });

  await test.step('the rest of the failed runs are retried at once', async () => {
    await page.goto(`/flows/${id}/runs?status=failed`);
    await page.getByRole('button', { name: 'Retry failed runs…' }).click();
    await expect(dialog).toContainText('Retry 2 runs');
    await dialog.getByLabel('Version').selectOption('The published one, version 2');
    await dialog.getByRole('button', { name: 'Retry', exact: true }).click();
    await expect(page.getByText('Retried 2 runs')).toBeVisible();
    await expect(page.getByRole('row').filter({ hasText: 'retried' })).toHaveCount(4);
    await expect.poll(() => sentTo('/ship')).toHaveLength(3);
    expect(sentTo('/charge')).toHaveLength(3);
  });
  await shop.close();
});
