import { readFile } from 'node:fs/promises';
import { readFlow } from '@signalbox/graph';
import { expectAccessible } from './harness/accessibility.ts';
import { expect, test } from './harness/fixtures.ts';
import { runFromPalette } from './harness/palette.ts';

const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('flows are made from a template, renamed, duplicated, exported, imported, deleted and sorted', async ({
  page,
  signIn,
}) => {
  await signIn('developer');
  await page.goto('/');
  await expect(page.getByText('No flows yet')).toBeVisible();
  await page.getByRole('button', { name: 'New flow' }).click();
  const template = page.getByRole('button', { name: /^Editorial loop/ });
  await expect(template.locator('svg rect')).toHaveCount(4);
  await expectAccessible(page);
  await template.click();
  await expect(page.getByLabel('Flow name')).toHaveValue('Editorial loop');
  await page.goBack();

  const names = page.getByRole('table', { name: 'Flows' }).getByRole('link');
  const choose = async (flow: string, action: string): Promise<void> => {
    await page.getByRole('button', { name: `Actions for ${flow}`, exact: true }).click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  await choose('Editorial loop', 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Rédaction</b>');
  await page.keyboard.press('Enter');
  await expect(names).toHaveText(['<b>Rédaction</b>']);
  await runFromPalette(page, 'Duplicate', 'duplicate rédaction');
  await expect(names).toHaveCount(2);

  for (const format of ['YAML', 'JSON']) {
    const [download] = await Promise.all([page.waitForEvent('download'), choose('<b>Rédaction</b>', format)]);
    expect(download.suggestedFilename()).toBe(`editorial-loop.${format.toLowerCase()}`);
    expect(readFlow(await readFile(await download.path(), 'utf8')).name).toBe('<b>Rédaction</b>');
  }

  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Import' }).click(),
  ]);
  await chooser.setFiles([
    file('NOTEPAD.YML', '\uFEFF# Saved on Windows\r\nformatVersion: 1\r\nname: 契約\r\nsteps: []\r\n'),
    { ...file('legacy.yaml', ''), buffer: Buffer.from('formatVersion: 1\nname: Müller\nsteps: []\n', 'latin1') },
    file('broken.yaml', 'formatVersion: 1\nname: Broken\nsteps: 3\n'),
    file('newer.json', '{ "formatVersion": 99, "name": "Newer", "steps": [] }'),
  ]);
  await expect(names.first()).toHaveText('契約');
  await expect(page.getByRole('listitem').filter({ hasText: 'broken.yaml was not imported' })).toContainText(/line 3/i);
  await expect(page.getByRole('listitem').filter({ hasText: 'legacy.yaml was not imported' })).toContainText('UTF-8');
  await expect(page.getByRole('listitem').filter({ hasText: 'newer.json was not imported' })).toContainText(/upgrade/i);

  await page
    .locator('input[type=file]')
    .setInputFiles([
      file('NOTEPAD.yaml', 'formatVersion: 1\nname: 契約\ndescription: From git\nsteps: []\n'),
      file('editorial-loop.yaml', 'formatVersion: 1\nname: Skipped\nsteps: []\n'),
    ]);
  await page.getByRole('dialog', { name: '契約' }).getByRole('button', { name: 'Update it' }).click();
  await page.getByRole('dialog', { name: 'Rédaction' }).getByRole('button', { name: 'Skip' }).click();
  await expect(page.getByText('From git')).toBeVisible();

  await choose('契約', 'Delete');
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(names).toHaveCount(2);

  await page.getByRole('button', { name: 'New folder' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Press');
  await page.keyboard.press('Enter');
  await expect(page.getByText('This folder is empty')).toBeVisible();
  await runFromPalette(page, 'Move flows here', 'move flows here');
  await page.getByRole('checkbox', { name: '<b>Rédaction</b>', exact: true }).click();
  await page.getByRole('button', { name: 'Move', exact: true }).click();
  await expect(names).toHaveText(['<b>Rédaction</b>']);
  await choose('<b>Rédaction</b>', 'Folder, tags and owner');
  await page.getByRole('textbox', { name: 'Tags' }).fill('Weekly, 2026');
  await page.keyboard.press('Enter');
  await expect(names).toHaveText(['<b>Rédaction</b>', '#2026', '#weekly']);
  await page.getByRole('link', { name: 'All flows 2' }).click();
  await page.getByRole('link', { name: '#2026' }).click();
  await expect(page.getByRole('row')).toHaveCount(2);
  await expectAccessible(page);
});
