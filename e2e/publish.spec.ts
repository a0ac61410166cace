import { bodyOf } from '@signalbox/api/testing';
import { readFlow } from '@signalbox/graph';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { Conditions } from './harness/conditions.ts';
import { expect, test } from './harness/fixtures.ts';
import { runFromPalette } from './harness/palette.ts';
import { Preview } from './harness/preview.ts';

const EXPENSES = readFlow(`
formatVersion: 1
name: Expenses
inputs: { amount: { type: number, required: true } }
steps:
  - { id: start, type: trigger, kind: manual, name: New expense }
  - { id: size, type: route, name: How much }
  - { id: small, type: end, name: Pay it, outcome: approve }
  - { id: medium, type: end, name: Ask a manager, outcome: review }
  - { id: large, type: end, name: Refuse it, outcome: deny }
connections:
  - { id: begin, from: start, to: size }
  - { id: to_medium, from: size, to: medium, when: { expression: input.amount > 500 } }
  - { id: to_large, from: size, to: large, when: { expression: input.amount < 0 } }
  - { id: to_small, from: size, to: small, exit: otherwise }
`);

test('thresholds in the wrong order are found and fixed, and Publish shows what a new limit changes', async ({
  page,
  signalbox,
  signIn,
  openAs,
}) => {
  const flow = await signalbox.createFlow(EXPENSES);
  const admin = await signIn('admin');
  const canvas = new Canvas(page);
  const testsTab = page.getByRole('tab', { name: /^Tests/ });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const setCondition = async (to: string, expression: string) => {
    await canvas.selectConnection('How much', to);
    await new Conditions(canvas.connectionPanel).write(expression);
    await button('Save Changes').click();
  };
  await page.goto(`/flows/${flow.id}`);

  await test.step('the higher threshold, put second, is shadowed until the fix is applied', async () => {
    await setCondition('Refuse it', 'input.amount > 2000');
    const shadowed = await canvas.problems('shadowed');
    await expect(shadowed).toContainText('Refuse it');
    await runFromPalette(page, 'Put it before', 'fix');
    await expect(shadowed).toHaveCount(0);
  });

  await test.step('Show me plays a run that both thresholds would take', async () => {
    await (await canvas.problems('overlap')).getByRole('button', { name: 'Show me' }).click();
    await expect(new Preview(page).feed).toContainText('Outcome: Denied');
    await expect(canvas.card('Refuse it')).toHaveAttribute('data-tone', 'lit');
    await expect(canvas.card('Ask a manager')).toHaveAttribute('data-tone', 'dim');
  });

  await test.step('generated tests take every connection', async () => {
    await testsTab.click();
    await expect(region('Coverage')).toContainText('Tests take 0 of 4 connections');
    await expect(canvas.line('How much', 'Refuse it')).toHaveAttribute('data-tone', 'warning');
    await button('Generate tests').click();
    await button('Keep 3 tests').click();
    await expect(region('Coverage')).toContainText('Tests take 4 of 4 connections');
    await expect(canvas.line('How much', 'Refuse it')).not.toHaveAttribute('data-tone', 'warning');
    await expect(testsTab).toContainText('3 passing');
    await button('Publish').click();
    await expect(region('Tests')).toContainText('3 of 3 tests passed');
    await button('Publish version 1').click();
    await expect(page.getByText('Version 1 is published')).toBeVisible();
  });

  const runIds = new Map<number, string>();
  for (const amount of [20, 300, 301, 450, 500, 501, 1800]) {
    const run = await bodyOf(admin.post(`/api/flows/${flow.id}/runs?wait=30`, { input: { amount } }));
    runIds.set(amount, run.id);
  }

  await test.step('Traffic counts the real runs, and a count lists them', async () => {
    await canvas.showAll();
    await runFromPalette(page, 'Show traffic of the last 30 days');
    await expect(page.getByLabel('Period')).toHaveValue('720');
    await expect(canvas.root.getByText('Never taken', { exact: true })).toHaveCount(1);
    await button('Taken in 2 of 7 runs').click();
    await expect(page.getByRole('table', { name: 'Runs' }).getByRole('link')).toHaveCount(2);
    await button('Clear filters').click();
    await page.getByRole('link', { name: runIds.get(450)?.slice(-8) }).click();
    await expect(page.getByRole('log')).toContainText('amount: 450');
    await button('Keep as test').click();
    await expect(page.getByText(/^Kept as the test/)).toBeVisible();
    await page.getByRole('link', { name: 'Editor' }).click();
    await button('Traffic').click();
  });

  const kept = page.getByRole('listitem', { name: 'Reaches Pay it' });

  await test.step('a lower limit fails the kept run at the decision that changed', async () => {
    await setCondition('Ask a manager', 'input.amount > 300');
    await testsTab.click();
    await expect(kept).toContainText(/Left the path at How much → Ask a manager.*450, which is over 300/);
    await expectAccessible(page);
  });

  await test.step('Publish shows the change, and exactly the stored runs whose outcome it changes', async () => {
    await button('Publish').click();
    await expect(region('What changed')).toContainText('from 500 to 300');
    await expect(canvas.line('How much', 'Ask a manager')).toHaveAttribute('data-tone', 'changed');
    await expect(page.getByRole('list', { name: 'What would change' }).getByRole('listitem')).toHaveText([
      /^3 of 7 runs were approved, and would now go to review\./,
    ]);
    await expectAccessible(page);
    await button('Side by side').click();
    for (const amount of [500, 450, 301]) {
      await expect(page.getByRole('dialog').getByRole('link', { name: /^Run/ })).toHaveAttribute(
        'href',
        new RegExp(`${runIds.get(amount)}$`),
      );
      await expect(region('As it ran')).toContainText(new RegExp(`amount: ${amount}.*Outcome: Approved`));
      await expect(region('As it would run')).toContainText(new RegExp(`amount: ${amount}.*Outcome: For review`));
      await button('Next run').click();
    }
    await page.keyboard.press('Escape');
  });

  await test.step('the failing tests block a developer, and an admin until there is a reason', async () => {
    const developer = await openAs('developer');
    await developer.goto(page.url());
    await expect(developer.getByText(/ask an admin to override/)).toBeVisible();
    await expect(developer.getByRole('button', { name: 'Publish version 2' })).toBeDisabled();
    await developer.close();
    await expect(button('Publish version 2')).toBeDisabled();
    await page.getByLabel('Reason to override').fill('Finance lowered the limit');
    await button('Publish version 2').click();
    await expect(page.getByText('Version 2 is published')).toBeVisible();
    expect((await admin.get('/api/audit')).text).toContain('Finance lowered the limit');
  });

  await test.step('the new path is accepted in one click, and any two versions compare', async () => {
    await testsTab.click();
    await expect(testsTab).toContainText('2 failing');
    await kept.getByRole('button', { name: 'Accept new path' }).click();
    await expect(testsTab).toContainText('1 failing');
    await runFromPalette(page, 'Accept new path');
    await expect(testsTab).toContainText('4 passing');
    await runFromPalette(page, 'Compare versions');
    await page.getByLabel('From version').selectOption('2');
    await page.getByLabel('To version').selectOption('1');
    await expect(region('What changed')).toContainText('from 300 to 500');
  });
});
