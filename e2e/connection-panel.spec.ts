import { emptyFlow, type Flow } from '@signalbox/graph';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { Conditions } from './harness/conditions.ts';
import { example } from './harness/examples.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

const task = (id: string, name: string) => ({ id, name, type: 'task', agent: 'analyst', instructions: name }) as const;

const CONTRACTS: Flow = {
  ...emptyFlow('Contracts'),
  agents: [{ id: 'analyst', name: 'Analyst', role: 'Contract analyst' }],
  steps: [
    { ...task('score', 'Score'), output: 'risk', markers: ['##HIGH##', '##LOW##'] },
    task('escalate', 'Escalate'),
    { id: 'check', name: 'Check', type: 'condition' },
    { id: 'route', name: 'Route', type: 'route' },
    task('legal', 'Legal'),
    task('sales', 'Sales'),
    { id: 'done', name: 'Done', type: 'end' },
  ],
  connections: [
    { id: 'high', from: 'score', to: 'escalate' },
    { id: 'again', from: 'escalate', to: 'score', when: { question: 'Is the rating in doubt?' } },
    { id: 'on', from: 'score', to: 'check' },
    { id: 'yes', from: 'check', to: 'route', exit: 'yes' },
    { id: 'to_legal', from: 'route', to: 'legal', when: { expression: "'law' in stm.risk" } },
    { id: 'to_sales', from: 'route', to: 'sales', when: { expression: "'price' in stm.risk" } },
    { id: 'rest', from: 'route', to: 'done', exit: 'otherwise' },
  ],
};

test('a condition is completed, checked and tried as it is typed, and can be cancelled', async ({
  page,
  signalbox,
  signIn,
}) => {
  const admin = await signIn('admin');
  const { id } = await signalbox.createFlow(CONTRACTS);
  await page.goto(`/flows/${id}`);
  const canvas = new Canvas(page);
  const panel = canvas.connectionPanel;
  const editor = new Conditions(panel);
  const draft = async () => (await admin.get(`/api/flows/${id}`)).body.draft;

  await test.step('chips, completion, a warning with its fix, and the verdict', async () => {
    await canvas.selectConnection('Score', 'Escalate');
    await expect(panel.getByRole('heading', { name: 'Score → Escalate' })).toBeVisible();
    await editor.onlyWhen();
    await expect(panel).toContainText('Otherwise “Escalate” is skipped.');
    await expect(panel.getByRole('button', { name: /^stm\.legal/ })).toBeHidden();
    await panel.getByRole('button', { name: '##HIGH##' }).click();
    await expect(editor.expression).toHaveText("'##HIGH##' in stm.risk");
    await page.keyboard.type(' and len(stm.ri');
    await expect(page.getByRole('option', { name: /^stm\.risk/ })).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(editor.expression).toHaveText("'##HIGH##' in stm.risk and len(stm.risk)");

    await editor.write("'##HIGH##' in stm.rsik");
    await expect(editor.problems).toContainText('always false');
    await expect(panel.locator('.squiggly-warning')).toBeVisible();
    await editor.expression.getByText('stm.rsik').hover();
    await expect(panel.locator('.monaco-hover').first()).toContainText('always false');
    await editor.problems.getByRole('button', { name: 'Change to stm.risk' }).click();
    await expect(editor.expression).toHaveText("'##HIGH##' in stm.risk");

    await editor.write('stm.risk = "x"');
    await page.keyboard.press('Home');
    for (const _ of 'stm.risk ') await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ControlOrMeta+.');
    await expect(page.getByRole('option', { name: /==/ })).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(editor.expression).toHaveText('stm.risk == "x"');
    await editor.write("'##HIGH##' in stm.risk");

    await editor.verdict.getByLabel('Sample for stm.risk').fill('Fine. ##LOW##');
    await expect(editor.verdict.getByRole('status')).toContainText('false');
    await editor.verdict.getByLabel('Sample for stm.risk').fill('Bad. ##HIGH##');
    await expect(editor.verdict.getByRole('status')).toContainText('true');
    await expectAccessible(page);
  });

  await test.step('the builder takes what keeps its meaning, and says why not otherwise', async () => {
    await editor.choose('Rules');
    await expect(panel.getByRole('region', { name: 'Meaning' })).toContainText('risk contains "##HIGH##"');
    await editor.choose('Expression');
    await editor.write("lower(stm.risk) == 'x'");
    await editor.choose('Rules');
    await expect(panel).toContainText('The builder has no rule for');
    await editor.write("'##HIGH##' in stm.risk");
    await panel.getByRole('button', { name: 'Save Changes' }).click();
    await expect(panel).toBeHidden();
  });

  await test.step('Cancel puts it back, and Delete asks', async () => {
    await canvas.selectConnection('Score', 'Escalate');
    await editor.choose('Ask an LLM');
    await panel.getByLabel('Label').fill('Sounds bad');
    await expect(editor.problems).toContainText(/enter a yes\/no question/i);
    await expect(canvas.line('Score', 'Escalate')).toHaveAttribute('data-look', 'question');
    await panel.getByRole('button', { name: 'Cancel' }).click();
    await expect(canvas.line('Score', 'Escalate')).toHaveAttribute('data-look', 'check');

    await canvas.selectConnection('Escalate', 'Score');
    await panel.getByLabel('Repeat limit').fill('1.5');
    await expect(panel).toContainText('Enter a whole number');
    await panel.getByLabel('Repeat limit').fill('2');
    await expect
      .poll(async () => (await draft()).connections.slice(0, 2))
      .toEqual([
        { id: 'high', from: 'score', to: 'escalate', when: { expression: "'##HIGH##' in stm.risk" } },
        { ...CONTRACTS.connections?.[1], maxRepeats: 2 },
      ]);
    await panel.getByRole('button', { name: 'Delete' }).click();
    await page.getByRole('dialog', { name: 'Delete this connection?' }).getByRole('button', { name: 'Delete' }).click();
    await expect(canvas.connection('Escalate', 'Score')).toHaveCount(0);
  });

  await test.step('Compare text, and the order of a route', async () => {
    await canvas.select('Check');
    await canvas.stepPanel.getByLabel('Text', { exact: true }).fill('success');
    await canvas.select('Route');
    const order = canvas.stepPanel.getByRole('region', { name: 'Order' }).getByRole('listitem');
    await order
      .getByRole('button', { name: 'Move Sales', exact: true })
      .dragTo(order.first(), { targetPosition: { x: 60, y: 6 } });
    await expect(order).toContainText(['Sales', 'Legal']);
    await order.getByRole('button', { name: 'Move Sales', exact: true }).press('ArrowDown');
    await expect(order).toContainText(['Legal', 'Sales']);
    await page.keyboard.press('ArrowUp');
    await expect(order).toContainText(['Sales', 'Legal']);
    await canvas.stepPanel.getByRole('button', { name: 'Add a route' }).click();
    await page.getByRole('menuitem', { name: 'To a new Specialist' }).click();
    await expect(panel.getByRole('heading', { name: 'Route → Specialist' })).toBeVisible();
    await panel.getByRole('heading').getByRole('button', { name: 'Route' }).click();
    await canvas.stepPanel.getByRole('radio', { name: /^By a model/ }).click();
    await expect(canvas.stepPanel.getByRole('list', { name: 'Specialists' })).toContainText(
      /Sales Contract analyst.*No role/,
    );
    await expect.poll(async () => (await draft()).steps[2].when).toEqual({ expression: "'success' in text(previous)" });
  });
});

test('a tester sees the verdict on the latest preview, and can try values but not edit', async ({
  page,
  signalbox,
  signIn,
}) => {
  await signIn('tester');
  const flow = example('contract-risk');
  const { id } = await signalbox.createFlow(flow);
  await page.goto(`/flows/${id}?at=high`);
  const panel = new Canvas(page).connectionPanel;
  const editor = new Conditions(panel);
  await new Preview(page).run({ script: flow.tests?.[0]?.name });
  await expect(editor.verdict).toContainText(/latest preview.*true.*##RISK_HIGH##/);
  await editor.verdict.getByRole('combobox').fill('Harmless');
  await expect(editor.verdict.getByRole('status')).toContainText('false');
  await expect(panel.getByRole('radio', { name: 'Always run' })).toBeDisabled();
  await expect(panel.getByRole('button', { name: 'Delete' })).toBeHidden();
});
