import { readFile } from 'node:fs/promises';
import { PASSWORD } from '@signalbox/api/testing';
import { expectAccessible } from './harness/accessibility.ts';
import { expect, test } from './harness/fixtures.ts';
import { runFromPalette } from './harness/palette.ts';

const NAME = '=<img src=x onerror=alert(1)>';

test('an admin invites, promotes and removes someone, makes a key, and finds it all in the audit log', async ({
  page,
  signIn,
  openAs,
  signalbox,
}) => {
  await signIn('admin');

  await test.step('people', async () => {
    await page.goto('/people');
    await page.getByRole('button', { name: 'Invite' }).click();
    await page.getByLabel('E-mail').fill('guest@example.com');
    await page.getByLabel('Role', { exact: true }).selectOption('tester');
    await page.getByRole('button', { name: 'Create link' }).click();
    const link = await page.getByLabel('Invitation link').inputValue();
    await page.getByRole('button', { name: 'Done' }).click();
    await expect(page.getByRole('table', { name: 'Invitations' })).toContainText('guest@example.com');
    await expectAccessible(page);

    const guest = await openAs();
    await guest.goto(link);
    await guest.getByLabel('Name').fill(NAME);
    await guest.getByLabel('Password').fill(PASSWORD);
    await guest.keyboard.press('Enter');
    await expect(guest.getByRole('link', { name: 'Flows' })).toBeVisible();
    await expect(guest.getByRole('link', { name: 'People' })).toBeHidden();

    await page.reload();
    await page.getByLabel(`Role of ${NAME}`).selectOption('admin');
    await expect.poll(async () => (await guest.request.get('/api/keys')).status()).toBe(200);
    await page.getByRole('button', { name: `Remove ${NAME}` }).click();
    await page.getByRole('button', { name: 'Remove', exact: true }).click();
    await expect.poll(async () => (await guest.request.get('/api/flows')).status()).toBe(401);
  });

  await test.step('API keys', async () => {
    await page.getByRole('link', { name: 'API keys' }).click();
    await page.getByRole('button', { name: 'New key' }).click();
    await page.getByLabel('Name').fill('Nightly job');
    await page.getByRole('button', { name: 'Create key' }).click();
    const program = signalbox.withKey(await page.getByRole('textbox', { name: 'API key' }).inputValue());
    await page.getByRole('button', { name: 'Done' }).click();
    expect((await program.get('/api/flows')).status).toBe(200);
    await expectAccessible(page);
    await runFromPalette(page, 'Revoke Nightly job');
    await page.getByRole('button', { name: 'Revoke', exact: true }).click();
    await expect(page.getByText('No keys yet')).toBeVisible();
    expect((await program.get('/api/flows')).status).toBe(401);

    await page.getByRole('link', { name: 'API reference' }).click();
    await page.getByText('List the flows', { exact: true }).click();
    await expect(page.getByRole('cell', { name: 'flows[].slug' })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('audit', async () => {
    await page.getByRole('link', { name: 'Audit' }).click();
    await page.getByRole('button', { name: 'Person role changed' }).click();
    await expect(page.getByRole('dialog')).toContainText('FromtesterToadmin');
    await page.keyboard.press('Escape');
    await page.getByLabel('Search').fill('guest');
    await page.getByLabel('Action').selectOption('person.joined');
    await expect(page.getByRole('row')).toHaveText([/Time/, new RegExp(NAME.replace(/[()]/g, '\\$&'))]);
    await expectAccessible(page);
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export CSV' }).click();
    const lines = (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n');
    expect(lines.slice(1)).toEqual([expect.stringContaining(`"'${NAME}"`)]);
  });
});
