import type { Page } from '@playwright/test';
import { bodyOf, PASSWORD } from '@signalbox/api/testing';
import { expectAccessible } from './harness/accessibility.ts';
import { expect, test } from './harness/fixtures.ts';

const ASKING = {
  formatVersion: 1 as const,
  name: 'Refunds',
  steps: [{ id: 'ask', type: 'review' as const, name: 'Pay Ann' }],
};

async function signInOn(page: Page, email: string): Promise<void> {
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^Account:/ })).toBeVisible();
}

test.describe(() => {
  test.use({ ownProcess: true });

  test('from behind a proxy, only the printed link creates the admin', async ({ page, signalbox, openAs }) => {
    await page.setExtraHTTPHeaders({ 'x-forwarded-for': '192.0.2.7' });
    await page.goto('/');
    await expect(page.getByText('Open the set-up link')).toBeVisible();
    await expectAccessible(page);
    const create = async (link: string): Promise<void> => {
      await page.goto(link);
      await page.getByLabel('Name').fill('First');
      await page.getByLabel('E-mail').fill('first@example.com');
      await page.getByLabel('Password').fill(PASSWORD);
      await expectAccessible(page);
      await page.keyboard.press('Enter');
    };
    await create('/setup/a-guess');
    await expect(page.getByText('This is not a set-up link of this installation.')).toBeVisible();
    const link = /http:\S+\/setup\/\S+/.exec(signalbox.output())?.[0] ?? '';
    await create(link);
    await expect(page.getByRole('link', { name: 'People' })).toBeVisible();
    const second = await openAs();
    await second.goto(link);
    await expect(second.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  });
});

test('a change of role or person clears what was loaded, at once', async ({ page, signalbox, signIn, context }) => {
  const admin = await signalbox.as('admin');
  await signalbox.as('tester');
  const { id } = await signalbox.publish(ASKING);
  await bodyOf(admin.post(`/api/flows/${id}/runs?wait=50`));
  const { person } = await signIn('admin', 'second@example.com');
  const path = `/api/people/${person.id}`;
  const entry = page.getByRole('button', { name: 'Flow published' });
  const review = page.getByText('Pay Ann');
  const loadBoth = async (): Promise<void> => {
    await page.getByRole('link', { name: /^Reviews/ }).click();
    await expect(review.first()).toBeVisible();
    await page.getByRole('link', { name: 'Audit' }).click();
    await expect(entry).toBeVisible();
  };
  const expectNeither = async (): Promise<void> => {
    await expect(page.getByRole('link', { name: 'Audit' })).toBeHidden();
    await expect(page.getByRole('link', { name: 'Flows' })).toBeVisible();
    await expect(entry).toBeHidden();
    // With no answer from the server, whatever the page shows was kept from before.
    await page.route('**/api/reviews?*', () => {});
    await page.goBack();
    await expect(page.getByRole('heading', { name: 'Reviews' })).toBeVisible();
    await expect(review).toHaveCount(0);
    await page.unrouteAll();
  };

  await test.step('a demotion', async () => {
    await page.goto('/');
    await loadBoth();
    await bodyOf(admin.patch(path, { role: 'tester' }));
    await expectNeither();
  });

  await test.step('a removal, and then the next person', async () => {
    await bodyOf(admin.patch(path, { role: 'admin' }));
    await expect(page.getByRole('link', { name: 'Audit' })).toBeVisible();
    await loadBoth();
    await bodyOf(admin.delete(path));
    await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
    await signInOn(page, 'tester@example.com');
    await expectNeither();
  });

  await test.step('another person in another tab', async () => {
    const { token } = await bodyOf(admin.post('/api/invitations', { email: 'new@example.com', role: 'tester' }));
    const tab = await context.newPage();
    await tab.goto(`/join/${token}`);
    await tab.getByLabel('Name').fill('Newcomer');
    await tab.getByLabel('Password').fill(PASSWORD);
    await tab.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: 'Account: Newcomer' })).toBeVisible();
  });
});

test("an admin sees who issued each invitation, and a flow's unfinished runs before deleting it", async ({
  page,
  signalbox,
  signIn,
}) => {
  const admin = await signIn('admin');
  const issuer = await signalbox.as('admin', 'issuer@example.com');
  await bodyOf(issuer.post('/api/invitations', { email: 'friend@example.com', role: 'admin' }));
  await page.goto('/people');
  const invitations = page.getByRole('table', { name: 'Invitations' });
  await expect(invitations).toContainText('issuer@example.com');
  await page.getByLabel('Role of issuer').selectOption('developer');
  await expect(invitations).toBeHidden();

  const { id } = await signalbox.publish(ASKING);
  const run = await bodyOf(admin.post(`/api/flows/${id}/runs?wait=50`));
  await page.getByRole('link', { name: 'Flows' }).click();
  const askToDelete = async (): Promise<void> => {
    await page.getByRole('button', { name: 'Actions for Refunds' }).click();
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await page.getByRole('button', { name: 'Delete', exact: true }).click();
    await expect(page.getByRole('list', { name: 'Unfinished runs' })).toContainText('Waits for review: Pay Ann');
  };
  await askToDelete();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Keep the flow' }).click();
  expect((await admin.get(`/api/runs/${run.id}`)).body.status).toBe('waiting');
  await askToDelete();
  await page.getByRole('button', { name: 'Cancel 1 run and delete' }).click();
  await expect(page.getByText('No flows yet')).toBeVisible();
});
