import { Canvas } from './harness/canvas.ts';
import { Conditions } from './harness/conditions.ts';
import { example } from './harness/examples.ts';
import { expect, test } from './harness/fixtures.ts';

const GUARANTEE = 'Nothing over 20 is approved unseen';

test('a loosened limit breaks a guarantee, which is played, and Publish shows what is newly approved', async ({
  page,
  signalbox,
  signIn,
}) => {
  await signIn('admin');
  const { id } = await signalbox.publish(example('refund-policy'), { activate: true });
  await page.goto(`/flows/${id}`);
  const canvas = new Canvas(page);
  await page.getByRole('tab', { name: /^Guarantees/ }).click();
  const row = page.getByRole('listitem', { name: GUARANTEE });
  await expect(row).toContainText('Proved');
  await row.getByRole('button', { name: GUARANTEE }).click();
  await canvas.select('Small refund, known reason');

  await new Conditions(canvas.stepPanel).rule('3').getByLabel('Value', { exact: true }).fill('50');
  await expect(row).toContainText('Broken');
  await row.getByRole('button', { name: 'Show me' }).click();
  await expect(canvas.card('Approve')).toHaveAttribute('data-tone', 'lit');

  await page.getByRole('button', { name: 'Activate', exact: true }).click();
  const broken = page.getByRole('region', { name: 'Guarantees' }).getByRole('listitem').filter({ hasText: GUARANTEE });
  await expect(broken).toContainText('Broken');
  const differing = page.getByRole('list', { name: 'Runs that go differently' }).getByRole('listitem').first();
  await expect(differing).toContainText('Newly approved');
  await expect(page.getByRole('button', { name: 'Activate version 2' })).toBeDisabled();
});
