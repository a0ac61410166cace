import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { Conditions } from './harness/conditions.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

test.use({ ownProcess: true });

// It follows docs/first-flow.md, section by section.
test('a new user creates the admin, builds a flow, is helped past two mistakes, and watches it run', async ({
  page,
}) => {
  const canvas = new Canvas(page);
  const conditions = new Conditions(canvas.connectionPanel);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  const enter = async (name: string, text: string): Promise<void> => {
    await field(name).fill(text);
    await field(name).press('Enter');
  };

  await test.step('Start', async () => {
    await page.goto('/');
    await field('Name').fill('Admin');
    await field('E-mail').fill('admin@example.com');
    await page.getByLabel('Password').fill('correct horse battery');
    await expectAccessible(page);
    await button('Create account').click();
    await button('New flow').click();
    await enter('Name', 'Support triage');
  });

  await test.step('Add the steps', async () => {
    await canvas.add('Manual trigger');
    await expect(canvas.step('Start')).toBeFocused();
    await enter('New input', 'message');
    await canvas.addAfter('Start', 'Task', { name: 'Sort' });
    await button('New agent').click();
    await page.keyboard.type('Support');
    await field('Role').fill('Support engineer');
    await canvas.stepPanel.getByLabel('Instructions', { exact: true }).pressSequentially('Is it urgent? {{mess');
    await page.getByRole('option', { name: /input\.message/ }).click();
    await expect(canvas.stepPanel.getByLabel('Instructions', { exact: true })).toHaveValue(
      'Is it urgent? {{input.message}}',
    );
    await page.getByRole('radio', { name: 'Markers' }).click();
    await enter('New marker', '##URGENT##');
    await enter('New marker', '##ROUTINE##');
    // A look at another way to answer keeps the markers, whose chips are used below.
    await page.getByRole('radio', { name: 'Fields' }).click();
    await page.getByRole('radio', { name: 'Markers' }).click();
    await enter('Output key', 'urgency');

    for (const [name, offset] of [
      ['Escalate', { x: -220, y: 130 }],
      ['Reply', { x: 60, y: 230 }],
    ] as const) {
      await canvas.showAll();
      const { x, y } = await canvas.middleOf('Sort');
      await canvas.drop('Task', { x: x + offset.x, y: Math.min(y + offset.y, 620) }, name);
      await expect(
        canvas.stepPanel.getByRole('combobox', { name: 'Agent', exact: true }).locator(':checked'),
      ).toHaveText('Support');
    }
  });

  await test.step('Put conditions on the connections', async () => {
    await canvas.connect('Sort', 'Escalate');
    await conditions.onlyWhen();
    await expect(field('Expression')).toBeFocused();
    await button('##URGENT##').click();
    await expect(conditions.expression).toHaveText("'##URGENT##' in stm.urgency");

    await canvas.connect('Sort', 'Reply');
    await conditions.onlyWhen();
    await conditions.write("'##ROUTINE##' in stm.urgncy");
    await expect(conditions.problems.first()).toContainText(/urgncy.*always false.*urgency/s);
    await button('Change to stm.urgency').click();
    await expect(conditions.expression).toHaveText("'##ROUTINE##' in stm.urgency");

    await canvas.connect('Escalate', 'Reply');
    await conditions.onlyWhen();
    await conditions.ask('Is there news for the customer?');
  });

  await test.step('Save', async () => {
    await button('Save').click();
    const refusal = page.getByRole('dialog');
    await expect(refusal).toContainText(/different conditions lead into .Reply./);
    await expect(refusal.getByRole('button', { name: 'Give each source its condition' })).toBeVisible();
    await expectAccessible(page);
    await refusal.getByRole('button', { name: 'Insert a join' }).click();
    await refusal.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('status', { name: 'Draft' })).toHaveText('Saved as v1');
    await page.reload();
    await expect(canvas.steps).toHaveCount(5);
  });

  await test.step('Watch it run', async () => {
    const preview = new Preview(page);
    await preview.run({ input: { message: 'How do I change my address?' } });
    await preview.turn.getByRole('button', { name: '##ROUTINE##' }).click();
    const reply = preview.turn.getByRole('group', { name: 'Reply for Reply' }).getByRole('textbox');
    await reply.fill('Under Account, choose Address.');
    await reply.press('ControlOrMeta+Enter');
    await expect(preview.status).toHaveText('Completed');
    await expect(preview.lines('true')).toContainText([/which contains "##ROUTINE##"/]);
    await expect(preview.lines('skip')).toContainText([/Escalate.*does not contain "##URGENT##"/]);
    await expect(canvas.card('Reply')).toHaveAttribute('data-tone', 'lit');
    await expect(canvas.card('Escalate')).toHaveAttribute('data-tone', 'dim');
  });

  await test.step('Test and publish', async () => {
    await button('Keep as test').click();
    await expect(page.getByRole('tab', { name: /^Tests/ })).toContainText('1 passing');
    await page.getByRole('tab', { name: /^Tests/ }).click();
    await button('Generate tests').click();
    await button('Keep 1 test').click();
    await button('Publish').click();
    await expect(page.getByText('2 of 2 tests passed')).toBeVisible();
    await button('Publish version 2').click();
    await expect(page.getByText('Published v2')).toBeVisible();
  });
});
