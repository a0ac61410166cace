import { emptyFlow, type Flow } from '@signalbox/graph';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

const ORDER: Flow = {
  ...emptyFlow('Order total'),
  inputs: {
    customer: { type: 'object', fields: { name: { type: 'text', required: true } } },
    lines: { type: 'list', items: { type: 'object', fields: { qty: { type: 'number' }, cents: { type: 'number' } } } },
  },
  steps: [{ id: 'start', type: 'trigger', name: 'Start' }],
};

test('code is written with typed inputs, tried, declared, given as an output and tested', async ({
  page,
  signIn,
  signalbox,
}) => {
  await signIn('admin');
  const { id } = await signalbox.createFlow(ORDER);
  const opened = await page.goto(`/flows/${id}`);
  expect(opened?.headers()['content-security-policy']).not.toContain('eval');
  const canvas = new Canvas(page);
  const preview = new Preview(page);
  const panel = canvas.stepPanel;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const add = async (noun: string, name: string, typed: string, chosen: RegExp): Promise<void> => {
    await page.getByRole('textbox', { name: `New ${noun}` }).fill(name);
    await page.keyboard.press('Enter');
    await page
      .getByRole('group', { name: `${noun} ${name}` })
      .getByLabel('Value', { exact: true })
      .pressSequentially(typed);
    await page.getByRole('option', { name: chosen }).first().click();
  };
  const rewrite = async (code: string): Promise<void> => {
    await panel.getByRole('textbox', { name: /^JavaScript/ }).focus();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(code);
  };

  await preview.run({ input: { 'customer.name': 'Ada', lines: '[{"qty": 2, "cents": 150}]' } });
  await expect(preview.status).toContainText('Completed');
  await canvas.addAfter('Start', 'Code', { name: 'Total' });
  await add('input', 'lines', '{{lin', /input\.lines/);

  await rewrite('const main = ({ lines }) => lines[0]');
  await page.keyboard.type('.');
  await expect(page.getByRole('listbox', { name: 'Suggest' })).toContainText('cents', { timeout: 30_000 });
  await page.keyboard.press('Escape');

  await rewrite('const main = ({ lines }) =>\nlines[0].price.cents;');
  await button('Run code').click();
  await expect(panel.getByRole('alert')).toContainText('Line 2: TypeError');
  await expect(panel.locator('.squiggly-warning')).toBeVisible();

  await rewrite(
    "function main({ lines: [line] }) { console.log('qty', line.qty); return { sum: { cents: line.qty * line.cents } }; }",
  );
  await button('Run code').click();
  await expect(panel).toContainText('qty 2');
  await button('Declare its fields from this result').click();
  await panel.getByText('Fields of its result').click();
  await panel.getByText('Holds cents').click();
  await expect(panel.getByRole('group', { name: 'field cents' }).getByLabel('Type', { exact: true })).toHaveValue(
    'number',
  );
  await expectAccessible(page);

  // Tab indents, but not after Escape.
  await panel.getByRole('textbox', { name: /^JavaScript/ }).focus();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(button('Run code')).toBeFocused();

  await button('Graph settings').click();
  await add('output', 'cents', '{{sum.c', /sum\.cents/);
  await preview.run();
  await expect(preview.feed).toContainText(/qty 2.*Outputs.*cents.*300/s);
});

test("a Sub-flow's arguments are a form of its inputs, and the page's tests and requests run code", async ({
  page,
  signIn,
  signalbox,
}) => {
  await signIn('admin');
  const { slug } = await signalbox.publish({
    ...emptyFlow('Double'),
    inputs: { n: { type: 'number', required: true, description: 'What to double' } },
    outputs: { twice: '{{twice}}' },
    steps: [{ id: 'twice', type: 'code', inputs: { n: '{{input.n}}' }, code: 'const main = ({ n }) => n * 2' }],
  });
  const { id } = await signalbox.createFlow({
    ...emptyFlow('Caller'),
    steps: [{ id: 'call', type: 'flow', name: 'Call', flow: slug }],
    tests: [{ name: 'Gives 42', expect: { result: { twice: 42 } } }],
  });
  await page.goto(`/flows/${id}`);
  const canvas = new Canvas(page);
  const panel = canvas.stepPanel;
  await canvas.select('Call');
  await expect(panel).toContainText('It needs n');
  await panel.getByRole('radio', { name: 'Arguments' }).click();
  await panel.getByLabel('n', { exact: true }).fill('many');
  await expect(panel.getByRole('alert')).toHaveText('This must be a number, but is text.');
  await panel.getByLabel('n', { exact: true }).fill('21');
  await expect(panel).toContainText('It gives back stm.call.twice.');
  await page.getByRole('tab', { name: /^Tests/ }).click();
  await expect(page.getByRole('tab', { name: /^Tests/ })).toContainText('1 passing');

  const policy = await signalbox.createFlow({
    ...emptyFlow('Even'),
    steps: [
      { id: 'request', type: 'trigger', kind: 'request' },
      { id: 'even', type: 'code', code: 'const main = () => 4 % 2 === 0' },
      { id: 'approve', type: 'end', outcome: 'approve' },
    ],
    connections: [
      { id: 'a', from: 'request', to: 'even' },
      { id: 'b', from: 'even', to: 'approve', when: { expression: 'stm.even' } },
    ],
  });
  await page.goto(`/flows/${policy.id}`);
  await page.getByRole('button', { name: 'Flow actions' }).click();
  await page.getByRole('menuitem', { name: 'Test request' }).click();
  await expect(page.getByRole('region', { name: 'Test request' }).getByRole('status').first()).toContainText('Approve');
});
