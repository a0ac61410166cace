import { emptyFlow, type Flow } from '@signalbox/graph';
import { expectAccessible } from './harness/accessibility.ts';
import { expect, test } from './harness/fixtures.ts';

const FLOW: Flow = {
  ...emptyFlow('Triage'),
  agents: [{ id: 'clerk', name: 'Clerk' }],
  steps: [
    { id: 'start', type: 'trigger', name: 'Mail arrives' },
    {
      id: 'sort',
      type: 'task',
      name: 'Sort it',
      agent: 'clerk',
      instructions: 'Sort it.',
      output: 'kind',
      markers: ['##URGENT##', '##LATER##'],
    },
    { id: 'call', type: 'action', name: 'Page someone', tool: 'http', args: { url: 'https://example.com/{{kind}}' } },
    { id: 'note', type: 'set', name: 'Keep it', values: {} },
    { id: 'ask', type: 'prompt', name: 'Ask when', agent: 'clerk', instructions: 'Ask for a day.' },
  ],
  connections: [
    { id: 'begin', from: 'start', to: 'sort' },
    { id: 'urgent', from: 'sort', to: 'call', when: { expression: "'##URGENT##' in stm.kind" } },
    { id: 'later', from: 'sort', to: 'note', when: { expression: "'##LATER##' in stm.kind" } },
    { id: 'onward', from: 'note', to: 'ask' },
  ],
};

test('steps are found by the palette and edited in their forms, and renames rewrite their readers', async ({
  page,
  signalbox,
  signIn,
}) => {
  const admin = await signIn('admin');
  const { id } = await signalbox.createFlow(FLOW);
  const stored = async (): Promise<Flow> => (await admin.get(`/api/flows/${id}`)).body.draft;
  const panel = page.getByRole('region', { name: 'Step', exact: true });
  const palette = page.getByRole('dialog', { name: 'Command palette' });
  const find = async (words: string): Promise<void> => {
    await page.keyboard.press('ControlOrMeta+k');
    await palette.getByRole('combobox').fill(words);
    await page.keyboard.press('Enter');
  };
  const enter = async (label: string, text: string): Promise<void> => {
    await panel.getByRole('textbox', { name: label }).first().fill(text);
    await page.keyboard.press('Enter');
  };
  await page.goto(`/flows/${id}?at=sort`);

  await test.step('a rename is one undo step', async () => {
    await enter('Output key', 'urgency');
    await enter('Name of the marker', '##NOW##');
    await expect.poll(stored).toMatchObject({
      steps: { 2: { args: { url: 'https://example.com/{{urgency}}' } } },
      connections: { 1: { when: { expression: "'##NOW##' in stm.urgency" } } },
    });
    await find('Undo');
    await expect
      .poll(stored)
      .toMatchObject({ connections: { 1: { when: { expression: "'##URGENT##' in stm.urgency" } } } });
  });

  await test.step('a key shows who writes and reads it, and Back returns', async () => {
    await find('stm.urgency');
    await expect(palette.getByRole('group', { name: 'Written by' }).getByRole('option')).toHaveText(['Sort it']);
    await expect(palette.getByRole('group', { name: 'Read by' }).getByRole('option')).toHaveCount(3);
    await expectAccessible(page);
    await palette.getByRole('option', { name: /^Page someone/ }).click();
    await expect(page).toHaveURL(/at=call$/);
    await page.goBack();
    await expect(panel.getByRole('heading').first()).toContainText('Sort it');
    await page.goForward();
  });

  await test.step('each form writes its step', async () => {
    await panel.getByRole('combobox', { name: 'Method' }).fill('POST');
    await find('Keep it');
    await enter('New key', 'days');
    await panel.getByLabel('Value', { exact: true }).fill('3');
    await find('Ask when');
    await panel.getByRole('tab', { name: 'Extract' }).click();
    await enter('New variable', 'day');
    await panel.getByLabel('Options').fill('Monday, Friday');
    await expectAccessible(page);
    await find('Mail arrives');
    await panel.getByRole('radio', { name: 'Clock' }).click();
    await panel.getByLabel('Cron').fill('30 7 * * 1');
    await expect(panel).toContainText('At 07:30, only on Monday');
    await expect(panel.getByRole('listitem').first()).toHaveText(/^Monday.* 07:30$/);
    await find('Graph settings');
    await page.getByLabel('Loop cap').fill('12');
    await expect.poll(stored).toMatchObject({
      settings: { maxLoopSteps: 12 },
      steps: [
        { kind: 'schedule', cron: '30 7 * * 1' },
        { output: 'urgency' },
        { args: { method: 'POST' } },
        { values: { days: 3 } },
        { extract: { day: { type: 'text', options: ['Monday', 'Friday'] } } },
      ],
    });
  });

  await find('Keyboard shortcuts');
  await expect(
    page
      .getByRole('dialog', { name: 'Keyboard shortcuts' })
      .getByRole('term')
      .filter({ hasText: /^Save$/ }),
  ).toBeVisible();
  await expectAccessible(page);
});
