import { emptyFlow, type Flow } from '@signalbox/graph';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { Conditions } from './harness/conditions.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

const FLOW: Flow = {
  ...emptyFlow('Invoices'),
  inputs: { total: { type: 'number', required: true }, order: { type: 'number', required: true } },
  steps: [
    { id: 'start', type: 'trigger', name: 'An invoice arrives' },
    { id: 'keep', type: 'set', name: 'Work it out', values: { limit: '' } },
    { id: 'query', type: 'end', name: 'Query it' },
  ],
  connections: [
    { id: 'begin', from: 'start', to: 'keep' },
    {
      id: 'over',
      from: 'keep',
      to: 'query',
      when: { rules: { all: [{ field: 'input.total', op: 'greater_than', value: 1 }] } },
    },
  ],
};

test('a formula is typed with completion and help, shows its result, and stands on the right of a rule', async ({
  page,
  signalbox,
  signIn,
}) => {
  const admin = await signIn('admin');
  const { id } = await signalbox.createFlow(FLOW);
  const stored = async (): Promise<Flow> => (await admin.get(`/api/flows/${id}`)).body.draft;
  const panel = page.getByRole('region', { name: 'Step', exact: true });
  const field = panel.locator('textarea').first();
  const result = panel.getByRole('group', { name: 'Result' });
  await page.goto(`/flows/${id}?at=keep`);

  await test.step('in a Set', async () => {
    await field.pressSequentially('{{');
    await page.getByRole('option', { name: '= formula' }).click();
    await page.keyboard.type('rou');
    await expect(page.getByRole('listbox').getByRole('option', { selected: true })).toContainText(
      'Halves go away from zero',
    );
    await page.keyboard.press('Enter');
    await page.keyboard.type('ord');
    await page.keyboard.press('Enter');
    await page.keyboard.type(' * 1.02, 2');
    await expect(field).toHaveValue('{{= round(input.order * 1.02, 2) }}');
    await expect(panel.locator('.token-function')).toHaveText('round');
    await expect(panel.getByText('round(number, places?)')).toBeVisible();

    await result.getByRole('button', { name: 'try values' }).click();
    await result.getByLabel('Sample for input.order').fill('19.99');
    await expect(result.getByRole('status')).toHaveText('= 20.39');
    await expectAccessible(page);
    await new Preview(page).run({ input: { total: '1030', order: '1000' } });
    await expect(result.getByRole('status')).toHaveText('= 1020');
  });

  await test.step('in a rule', async () => {
    const { x, y } = await new Canvas(page).pointOn('Work it out', 'Query it');
    await page.mouse.click(x, y);
    const rule = new Conditions(page.getByRole('region', { name: 'Connection', exact: true })).rule('1');
    await expectAccessible(page);
    await rule.getByLabel('Compare with').selectOption('another field');
    await rule.getByRole('combobox', { name: 'Other field' }).fill('input.order');
    await rule.getByRole('combobox', { name: 'Other field' }).blur();
    await expect(rule).toContainText('total is 1030, which is over order (1000)');
    await rule.getByLabel('Compare with').selectOption('a formula');
    await rule.getByRole('textbox', { name: 'Formula' }).press('End');
    await page.keyboard.type(' * 1.02');
    await expect(rule).toContainText('total is 1,030, which is over 1,020 (order × 1.02)');
    await expect
      .poll(async () => (await stored()).connections?.[1]?.when)
      .toEqual({
        rules: { all: [{ field: 'input.total', op: 'greater_than', formula: 'input.order * 1.02' }] },
      });
  });

  await test.step('as an expression, in colour', async () => {
    const connection = page.getByRole('region', { name: 'Connection', exact: true });
    await connection.getByRole('radio', { name: 'Expression' }).click();
    const colourOf = (kind: string): Promise<string> =>
      connection
        .locator(`.view-line .token-${kind}`)
        .first()
        .evaluate((part) => getComputedStyle(part).color);
    await expect
      .poll(async () => new Set(await Promise.all(['path', 'operator', 'number'].map(colourOf))).size)
      .toBe(3);
  });
});
