import { bodyOf } from '@signalbox/api/testing';
import { startMcpServer } from '@signalbox/providers/testing/mcp-server';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { Conditions } from './harness/conditions.ts';
import { example } from './harness/examples.ts';
import { dragOnto } from './harness/firefox.ts';
import { expect, test } from './harness/fixtures.ts';

const REFUNDS = example('refund-policy');
const SMALL = 'Small refund, known reason';
const DUPLICATE = { amount: 10, currency: 'USD', reason: 'duplicate_charge' };

const ISSUE_REFUND = {
  properties: {
    amount: { type: 'number' },
    currency: { type: 'string', enum: ['USD', 'EUR'] },
    reason: { type: 'string' },
  },
  run: () => 'Refunded',
};

test('the refund rule is built, tried in Test request, saved and activated', async ({ page, signalbox, signIn }) => {
  const admin = await signIn('admin');
  const payments = await startMcpServer({ issue_refund: ISSUE_REFUND });
  await bodyOf(
    admin.post('/api/tools/servers', {
      slug: 'payments',
      name: 'Payment desk',
      address: { transport: 'http', url: payments.url },
    }),
  );
  await payments.close();
  const steps = REFUNDS.steps.map((step) => (step.name === SMALL ? { ...step, when: { rules: { all: [] } } } : step));
  const { id } = await signalbox.createFlow({ ...REFUNDS, steps, tests: [] });
  await page.goto(`/flows/${id}`);
  const canvas = new Canvas(page);
  const editor = new Conditions(canvas.stepPanel);
  const add = (what: string) => canvas.stepPanel.getByRole('button', { name: what }).last().click();
  const meaning = canvas.stepPanel.getByRole('region', { name: 'Meaning' });
  const suggestion = (name: RegExp) => page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option', { name });

  await test.step('build it from suggestions', async () => {
    await canvas.select(SMALL);
    await add('Add rule');
    await page.keyboard.type('MCP');
    await suggestion(/^MCP server/).click();
    await editor.rule('1').getByRole('combobox', { name: 'Value' }).click();
    await expect(suggestion(/payments · Payment desk/)).toBeVisible();
    await editor.fillRule('1', 'Tool name', 'equals', 'issue_refund');
    await add('Add rule');
    await editor.rule('2').getByRole('combobox', { name: 'Field' }).click();
    await suggestion(/^currency text · schema/).click();
    await editor.rule('2').getByRole('combobox', { name: 'Value' }).click();
    await suggestion(/^USD schema/).click();
    await add('Add rule');
    await editor.fillRule('3', 'amount', 'is at most', '20');
    await expect(editor.rule('3').getByRole('option', { name: 'starts with' })).toHaveCount(0);
    await add('Add group');
    await editor.fillRule('4.1', 'reason', 'equals', 'duplicate_charge');
    await add('Add rule');
    await editor.fillRule('5', 'reason', 'equals', 'item_not_received');
    await editor.rule('5').getByRole('button', { name: /^Move/ }).press('ArrowUp');
    await expect(page.getByRole('button', { name: 'Move rule 4.2', exact: true })).toBeFocused();
    await expect(meaning).toContainText(
      '(args.reason equals "duplicate_charge" or args.reason equals "item_not_received")',
    );
    await dragOnto(editor.rule('4.1').getByRole('button', { name: /^Move/ }), editor.rule('4.2'), { x: 8, y: 50 });
    await expect(meaning).toContainText('"item_not_received" or args.reason equals "duplicate_charge"');
    await page.keyboard.press('ControlOrMeta+z');
    await editor.choose('Expression');
    await expect(editor.expression).toContainText("input.tool == 'issue_refund'");
    await editor.choose('Rules');
  });

  const request = page.getByRole('region', { name: 'Test request' });
  const outcome = request.getByRole('status');
  const send = (args: object) => request.getByLabel('Arguments').fill(JSON.stringify(args));

  await test.step('try it', async () => {
    await page.getByRole('button', { name: 'Flow actions' }).click();
    await page.getByRole('menuitem', { name: 'Test request' }).click();
    await request.getByRole('button', { name: 'From a tool' }).click();
    await page.getByRole('menuitem', { name: /^issue_refund/ }).click();
    await expect(request.getByLabel('Arguments')).toHaveValue(/"currency": "USD"/);
    const changes = { '4.1': { reason: 'changed_mind' }, 3: { amount: 21 }, 2: { currency: 'EUR' } };
    for (const [row, change] of Object.entries(changes).reverse()) {
      await send(DUPLICATE);
      await expect(outcome).toContainText('Approved');
      await expect(canvas.card(SMALL)).toHaveAttribute('data-tone', 'lit');
      await expect(canvas.line('Large refund', SMALL)).toHaveAttribute('data-tone', 'lit');
      await send({ ...DUPLICATE, ...change });
      await expect(canvas.card(SMALL)).toHaveAttribute('data-tone', 'dim');
      await expect(canvas.line('Large refund', SMALL)).toHaveAttribute('data-tone', 'dim');
      await expect(outcome).toContainText('Goes to a person');
      await expect(editor.rule(row)).toContainText(new RegExp(`false .*${Object.values(change)}`));
    }
    await send({ ...DUPLICATE, amount: '10' });
    await expect(request.getByRole('region', { name: 'Large refund' })).toContainText(
      'The request would go to a person.',
    );
    await send(DUPLICATE);
    await expectAccessible(page);
    await request.getByRole('button', { name: 'Keep as test' }).click();
  });

  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('Saved as version 1')).toBeVisible();
  await page.getByRole('button', { name: 'Activate', exact: true }).click();
  await page.getByRole('button', { name: 'Activate version 1' }).click();
  await expect.poll(async () => (await admin.get(`/api/flows/${id}`)).body.isEntryPolicy).toBe(true);
  const { document } = await bodyOf(admin.get(`/api/flows/${id}/versions/1`));
  expect(document.steps).toMatchObject(REFUNDS.steps);
  expect(document.tests).toMatchObject([{ input: { args: DUPLICATE }, expect: { outcome: 'approve' } }]);
});

test('a Delegate hands to another policy, and an escalation path chooses who is asked', async ({
  page,
  signalbox,
  signIn,
}) => {
  await signIn('admin');
  await signalbox.as('tester');
  await signalbox.publish(REFUNDS, { activate: true });
  const { key } = await bodyOf(
    (await signalbox.as('admin')).post('/api/gateway/agents', { slug: 'support', name: 'Support' }),
  );
  await bodyOf(
    signalbox.withKey(key).post('/api/decisions', { tool: 'issue_refund', args: { ...DUPLICATE, amount: 600 } }),
  );
  const { id } = await signalbox.createFlow({
    ...REFUNDS,
    name: 'Front door',
    tests: [],
    steps: [
      { id: 'request', type: 'trigger', kind: 'request' },
      { id: 'refunds', name: 'Refunds', type: 'flow' },
      { id: 'ask', name: 'Ask', type: 'review' },
    ],
    connections: [
      { id: 'a', from: 'request', to: 'refunds' },
      { id: 'b', from: 'refunds', to: 'ask' },
    ],
  });
  await page.goto(`/flows/${id}?at=refunds`);
  const canvas = new Canvas(page);
  const panel = canvas.stepPanel;
  const editor = new Conditions(panel);

  await panel.getByLabel('Policy to hand to').selectOption({ label: 'Refund policy' });
  await editor.onlyWhen();
  await panel.getByRole('button', { name: 'Add rule' }).click();
  await editor.fillRule('1', 'Tool name', 'is one of', 'cancel_order');
  await editor.rule('1').getByRole('combobox', { name: 'Values' }).click();
  await page.getByRole('option', { name: /^issue_refund traffic/ }).click();
  await expect(panel).toContainText('tool is one of ["cancel_order", "issue_refund"]');
  await editor.rule('1').getByRole('combobox', { name: 'Values' }).fill('void\tcredit, debit');
  await page.keyboard.press('Enter');
  await panel.getByRole('button', { name: 'Split “credit, debit” at its commas' }).click();
  await expect(panel).toContainText('"issue_refund", "void", "credit", "debit"]');

  await canvas.select('Ask');
  await panel.getByRole('button', { name: 'Add If / else' }).click();
  await editor.fillRule('1', 'amount', 'is over', '200');
  const then = panel.getByRole('group', { name: 'Then' });
  await then.getByRole('button', { name: 'Add stage' }).click();
  await then.getByRole('combobox', { name: 'Reviewers' }).fill('Test Tes');
  await page.getByRole('option', { name: /^Test Tester/ }).click();

  await panel.getByRole('button', { name: 'Try it on a request' }).click();
  const request = page.getByRole('region', { name: 'Test request' });
  await request.getByRole('button', { name: 'Recent request' }).click();
  await page.getByRole('menuitem', { name: /^issue_refund/ }).click();
  await expect(request.getByRole('status')).toContainText('Refunds over 500 USD are not allowed.');
  await request.getByLabel('Tool name').fill('wire_money');
  await expect(canvas.card('Refunds')).toHaveAttribute('data-tone', 'dim');
  await expect(request.getByRole('status')).toContainText('Asks tester@example.com.');
  await request.getByLabel('Arguments').fill('{"amount": 5}');
  await expect(request.getByRole('status')).toContainText('Asks the admins.');
  await expectAccessible(page);

  // It doesn't take the place of the entry policy unless that is chosen.
  await page.getByRole('button', { name: 'Activate', exact: true }).click();
  await expect(page.getByRole('radio', { name: 'Delegate' })).toBeChecked();
});

test('the manual’s spending policy is built from an empty canvas, tested and activated', async ({ page, signIn }) => {
  await signIn('admin');
  const canvas = new Canvas(page);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto('/flows?new=true');
  await button('Create empty flow').click();
  await page.getByRole('button', { name: 'A policy' }).click();
  await canvas.addAfter('Request', 'Branch');
  await expect(canvas.step('Branch')).toContainText('No rules yet');
  await expect(button('Add rule')).toBeVisible();
  await canvas.step('Branch').press('F2');
  await page.keyboard.type('Small');
  await button('Add rule').click();
  await new Conditions(canvas.stepPanel).fillRule('1', 'amount', 'is at most', '100');
  await canvas.stepPanel.getByRole('combobox', { name: /^Value/ }).press('Escape');
  await expect(canvas.step('Small')).toBeFocused();
  await canvas.addAfter('Small', 'Outcome', { exit: 'Yes' });
  await canvas.stepPanel.getByRole('combobox', { name: 'Outcome' }).selectOption('Approve');
  await expect(page).toHaveURL(/at=approve$/);
  await canvas.addAfter('Small', 'Review', { exit: 'No' });

  await button('Test request').click();
  await expect(page.getByLabel('Arguments')).toBeFocused();
  await page.getByLabel('Arguments').fill('{"amount": 40}');
  await expect(canvas.card('Approve')).toHaveAttribute('data-tone', 'lit');
  await button('Keep as test').click();
  await button('Activate').click();
  await expect(page.getByText('1 of 1 test passed')).toBeVisible();
  await button('Activate version 1').click();
  await expect(page.getByText('Active v1')).toBeVisible();
});
