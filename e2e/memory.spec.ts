import { emptyFlow, type Flow } from '@signalbox/graph';
import { expectAccessible } from './harness/accessibility.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

const FLOW: Flow = {
  ...emptyFlow('Welcome'),
  steps: [
    { id: 'known', type: 'recall', name: 'Look up' },
    { id: 'keep', type: 'remember', name: 'Keep', values: { city: '{{input.city}}' } },
    { id: 'done', type: 'end', message: 'Last seen in {{known.city}}' },
  ],
};

test('a flow remembers a user, whom an admin then finds and erases', async ({ page, signalbox, signIn }) => {
  const admin = await signIn('admin');
  const { id } = await signalbox.createFlow(FLOW);
  const stored = async (): Promise<Flow> => (await admin.get(`/api/flows/${id}`)).body.draft;

  await test.step('the value is declared, and a preview writes it', async () => {
    await page.goto(`/flows/${id}?at=known`);
    const panel = page.getByRole('region', { name: 'Step', exact: true });
    await panel.getByLabel('New value').fill('city');
    await page.keyboard.press('Enter');
    await panel.getByLabel('Default').fill('no city');
    await expect
      .poll(async () => (await stored()).steps[0])
      .toMatchObject({ fields: { city: { default: 'no city' } } });
    const preview = new Preview(page);
    await preview.run({ mode: 'Real', input: { 'Input as JSON': '{"city": "Oslo"}' } });
    await expect(preview.feed).toContainText(/Read memory.*Wrote memory.*Last seen in no city/s);
  });

  const published = await signalbox.publish(await stored());
  const visit = async (city: string): Promise<string> =>
    (await admin.post(`/api/flows/${published.id}/runs?wait=20`, { user: '42', input: { city } })).body.result;
  expect([await visit('Lima'), await visit('Pune')]).toEqual(['Last seen in no city', 'Last seen in Lima']);

  await test.step('an admin sees what is held, and erases it', async () => {
    await page.getByRole('link', { name: 'User data' }).click();
    await page.getByRole('link', { name: '42' }).click();
    await expect(page.getByRole('table', { name: 'Memory' })).toContainText('Pune');
    await expect(page.getByRole('table', { name: 'Chats and runs' }).getByRole('link')).toHaveCount(2);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Erase user' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Erase' }).click();
    await expect(page.getByRole('table', { name: 'Users' }).getByRole('link')).toHaveText(['test-user']);
  });
  expect(await visit('Lima')).toBe('Last seen in no city');
});
