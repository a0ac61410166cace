import { readFile } from 'node:fs/promises';
import { emptyFlow, type Flow } from '@signalbox/graph';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { example } from './harness/examples.ts';
import { expect, test } from './harness/fixtures.ts';

const TRIAGE: Flow = {
  ...emptyFlow('Triage'),
  agents: [{ id: 'clerk', name: 'Clerk' }],
  steps: [
    { id: 'score', name: 'Score', type: 'task', agent: 'clerk', output: 'verdict', markers: ['##HIGH##', '##LOW##'] },
    { id: 'alert', name: 'Alert', type: 'task', agent: 'clerk', instructions: 'Explain {{verdict}}' },
    { id: 'file', name: 'File', type: 'set', values: { filed: true } },
  ],
  connections: [
    { id: 'high', from: 'score', to: 'alert', when: { expression: "'##HIGH##' in stm.verdict" } },
    { id: 'low', from: 'score', to: 'file', when: { expression: "'##LOW##' in stm.verdict" } },
  ],
};

test('a flow is built with the mouse, by the habits of other editors', async ({ page, signalbox, signIn }) => {
  await signIn('developer');
  await page.goto(`/flows/${(await signalbox.createFlow(emptyFlow('Habits'))).id}`);
  const canvas = new Canvas(page);
  const beside = async (name: string, dx: number, dy: number) => {
    const { x, y } = await canvas.middleOf(name);
    return { x: x + dx, y: y + dy };
  };

  await test.step('an unwired flow runs in the order that its steps are dragged into', async () => {
    await page.getByRole('button', { name: 'A pipeline' }).click();
    await canvas.add('Set values', 'Keep');
    await canvas.add('Action', 'Send');
    await expect(page).toHaveURL(/at=send$/);
    await expect(canvas.stepPanel.getByLabel('Name')).toBeFocused();
    await expect(canvas.line('Keep', 'Send')).toHaveAttribute('data-look', 'order');
    await canvas.showAll();
    await canvas.move('Send', await beside('Keep', 0, -40));
    await expect(canvas.line('Task', 'Send')).toHaveAttribute('data-look', 'order');
    await expect(canvas.line('Send', 'Keep')).toHaveAttribute('data-look', 'order');
  });

  await test.step('the first connection offers to make the arrows real', async () => {
    await canvas.connect('Task', 'Send');
    await canvas.accept('Make the arrows real');
    await expect(canvas.line('Send', 'Keep')).toHaveAttribute('data-look', 'always');
  });

  await test.step('a step dropped on a connection goes into it, and deleting it offers to close the gap', async () => {
    await canvas.showAll();
    await canvas.drop('Join', await canvas.pointOn('Send', 'Keep'));
    await expect(canvas.connection('Send', 'Join')).toBeAttached();
    await expect(canvas.connection('Join', 'Keep')).toBeAttached();
    await canvas.step('Join').click({ button: 'right' });
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await canvas.accept('Close the gap');
    await expect(canvas.line('Send', 'Keep')).toHaveAttribute('data-look', 'always');
    await expect(canvas.connections).toHaveCount(2);
  });

  await test.step('a connected step leaves its line for another, as one undo step', async () => {
    await canvas.showAll();
    await canvas.move('Keep', await canvas.pointOn('Task', 'Send'));
    await expect(canvas.connection('Task', 'Keep')).toBeAttached();
    await expect(canvas.connection('Keep', 'Send')).toBeAttached();
    await expect(canvas.connections).toHaveCount(2);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(canvas.connection('Send', 'Keep')).toBeAttached();
  });

  await test.step('a connection dropped on empty canvas asks for the next step', async () => {
    await canvas.showAll();
    await canvas.step('Task').hover();
    await page.getByRole('button', { name: 'Add a step after Task' }).hover();
    await canvas.dragTo(await beside('Send', 320, 0));
    await page.getByRole('option', { name: 'Condition' }).click();
    await canvas.addAfter('Condition', 'End', { name: 'Stop', exit: 'No' });
    await expect(canvas.connection('Condition', 'Stop')).toHaveAccessibleName(/, No$/);
  });

  await test.step('a guide lines a dragged step up with another', async () => {
    await canvas.showAll();
    const [stop, keep] = [await canvas.middleOf('Stop'), await canvas.middleOf('Keep')];
    await canvas.step('Stop').hover();
    await page.mouse.down();
    await page.mouse.move(stop.x + 5, stop.y);
    await page.mouse.move(stop.x + 60, keep.y + 4, { steps: 3 });
    await expect(page.locator('[data-guide]')).toHaveCount(1);
    await page.mouse.up();
    expect((await canvas.middleOf('Stop')).y).toBeCloseTo(keep.y, 0);
  });

  await test.step('Auto Layout is one undo step', async () => {
    const places = () => canvas.steps.evaluateAll((steps) => steps.map((step) => step.style.transform));
    const before = await places();
    await page.getByRole('button', { name: 'Auto Layout' }).click();
    await page.getByRole('menuitem', { name: 'Sideways' }).click();
    await expect.poll(places).not.toEqual(before);
    const xs = [await canvas.middleOf('Task'), await canvas.middleOf('Send'), await canvas.middleOf('Keep')].map(
      ({ x }) => x,
    );
    expect(xs).toEqual([...new Set(xs)].sort((a, b) => a - b));
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect.poll(places).toEqual(before);
  });

  await test.step('a note is kept, and the flow is exported as a picture', async () => {
    await page.getByRole('button', { name: 'Add a note' }).click();
    await expect(page.getByLabel('Text of the note')).toBeFocused();
    await page.keyboard.type('Ask legal');
    const saved = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export as a picture' }).click();
    const picture = await readFile(await (await saved).path());
    expect(picture.subarray(1, 4).toString()).toBe('PNG');
    // A blank picture of this size packs into far less.
    expect(picture.length).toBeGreaterThan(60_000);
    await expect(page.getByText('Draft saved')).toBeVisible();
    await page.reload();
    await expect(canvas.root.getByText('Ask legal')).toBeVisible();
  });
});

test('steps are copied between tabs, reconnected and wired by keyboard, and problems follow', async ({
  page,
  context,
  signalbox,
  signIn,
}) => {
  await signIn('developer');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`/flows/${(await signalbox.createFlow(TRIAGE)).id}`);
  const canvas = new Canvas(page);

  await test.step('a box selects, and a paste renames keys only where they clash', async () => {
    const [score, alert] = [await canvas.middleOf('Score'), await canvas.middleOf('Alert')];
    await page.mouse.move(alert.x - 160, score.y - 60);
    await canvas.dragTo({ x: alert.x + 60, y: alert.y });
    await expect(canvas.root.locator('.selected .step-name')).toHaveText(['Score', 'Alert']);
    await page.keyboard.press('Shift+ArrowUp');
    await expect.poll(async () => (await canvas.middleOf('Alert')).y).toBeLessThan(alert.y);
    await page.keyboard.press('ControlOrMeta+z');
    await page.keyboard.press('ControlOrMeta+c');
    await page.keyboard.press('ControlOrMeta+v');
    await expect(canvas.connection('Score 2', 'Alert 2')).toHaveAccessibleName(/verdict_2/);
    await page.keyboard.press('ControlOrMeta+z');
    await expect(canvas.steps).toHaveCount(3);

    const tab = new Canvas(await context.newPage());
    await tab.page.goto(`/flows/${(await signalbox.createFlow(emptyFlow('Other'))).id}`);
    await tab.root.press('ControlOrMeta+v');
    await expect(tab.connection('Score', 'Alert')).toHaveAccessibleName(/verdict contains/);
    await expect(tab.step('Alert')).toContainText('Clerk');
    await tab.select('Alert');
    await tab.page.keyboard.press('ControlOrMeta+x');
    await expect(tab.steps).toHaveCount(1);
    await tab.page.keyboard.press('ControlOrMeta+v');
    await expect(tab.step('Alert')).toBeVisible();
    await tab.page.keyboard.press('ControlOrMeta+d');
    await expect(tab.step('Alert 2')).toBeVisible();
    await tab.page.close();
  });

  await test.step('a key shows who writes and reads it, and deleting its writer says so first', async () => {
    await canvas.showAll();
    const before = await canvas.middleOf('Score');
    await canvas.step('Score').click({ button: 'right' });
    await expect(page.getByRole('menu')).toBeVisible();
    expect(await canvas.middleOf('Score')).toEqual(before);
    await expect(canvas.stepPanel).toBeHidden();
    await page.getByRole('menuitem', { name: 'Who reads stm.verdict' }).click();
    await page.getByRole('dialog').press('Escape');
    await expect(canvas.step('Score')).toContainText('Writes');
    await expect(canvas.step('Alert')).toContainText('Reads');
    await expect(canvas.card('File')).toHaveAttribute('data-tone', 'dim');
    await page.getByRole('status', { name: 'Key' }).getByRole('button').click();
    await canvas.step('Score').press('Delete');
    await expect(page.getByRole('dialog')).toContainText('Alert reads verdict');
    await page.getByRole('button', { name: 'Cancel' }).click();
  });

  await test.step('a connection’s end moves and keeps its condition, and a fix mends what that breaks', async () => {
    await canvas.selectConnection('Score', 'File');
    await canvas.settled();
    await page.locator('[data-end=to]').hover();
    await canvas.dragTo(await canvas.middleOf('Alert'));
    await expect(canvas.connection('Score', 'Alert').last()).toHaveAccessibleName(/##LOW##/);
    await expect(canvas.step('Alert').getByRole('button', { name: /^Error/ })).toBeVisible();
    const mixed = await canvas.problems('mixed-conditions');
    await expect(mixed.getByRole('link')).toHaveAttribute('href', '/manual/problems#mixed-conditions');
    await expect(mixed.getByRole('button', { name: 'Dismiss' })).toHaveCount(0);
    await expectAccessible(page);
    await mixed.getByRole('button', { name: 'Insert a join', exact: true }).click();
    await expect(mixed).toHaveCount(0);
  });

  await test.step('a warning is dismissed with a reason, and brought back', async () => {
    const unreachable = await canvas.problems('unreachable');
    await unreachable.getByRole('button', { name: 'Dismiss' }).click();
    await page.getByLabel('Reason').fill('Kept for later');
    await page.keyboard.press('Enter');
    await expect(unreachable).toHaveCount(0);
    await page.getByText('1 dismissed').click();
    await expect(page.getByRole('list', { name: 'Dismissed problems' })).toContainText('Kept for later');
    await page.getByRole('button', { name: 'Bring back' }).click();
    await unreachable.getByRole('button', { name: /^File/ }).click();
    await expect(canvas.stepPanel).toContainText('File');
  });

  await test.step('the keyboard alone selects, connects, adds and inserts', async () => {
    const pick = async (key: string, search: string) => {
      await page.keyboard.press(key);
      await expect(page.getByPlaceholder('Search…')).toBeFocused();
      await page.keyboard.type(search);
      await page.keyboard.press('Enter');
      await expect(page.getByPlaceholder('Search…')).toBeHidden();
    };
    await page.keyboard.press('Escape');
    await page.keyboard.press('Alt+ArrowDown');
    await expect(canvas.step('Score')).toBeFocused();
    await page.keyboard.press('Alt+ArrowDown');
    await expect(canvas.step('Score')).not.toBeFocused();
    await page.keyboard.press('Escape');
    await page.keyboard.press('Alt+ArrowDown');
    await expect(canvas.step('Score')).toBeFocused();
    await pick('c', 'file');
    await expect(canvas.connection('Score', 'File')).toBeAttached();
    await pick('n', 'action');
    await expect(canvas.connection('Action', 'File')).toBeAttached();
    await pick('n', 'end call');
    await expect(canvas.connection('Action', 'End')).toBeAttached();
    await expect(canvas.step('End')).toBeFocused();
    await page.keyboard.press('e');
    await expect(canvas.stepPanel.getByLabel('Name')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(canvas.step('End')).toBeFocused();
  });
});

test('a tester sees what the analyser found and plays a witness, and can change nothing', async ({
  page,
  signalbox,
  signIn,
}) => {
  await signIn('tester');
  await page.goto(`/flows/${(await signalbox.createFlow(example('broken-on-purpose'))).id}`);
  const canvas = new Canvas(page);
  await expect(canvas.line('How large?', 'Pay at once')).toHaveAttribute('data-dead');
  await expect(canvas.line('How large?', 'Ask a manager')).not.toHaveAttribute('data-dead');
  await expect(page.getByRole('toolbar', { name: 'Add a step' })).toBeHidden();
  const steps = await canvas.steps.count();
  await canvas.select('Audit');
  await page.keyboard.press('Delete');

  const gap = await canvas.problems('gap');
  await expect(page.getByRole('region', { name: 'Proofs' })).toContainText(`Proved for ${steps} of ${steps} steps`);
  await expect(gap.getByRole('button', { name: 'Dismiss' })).toBeHidden();
  await gap.getByRole('button', { name: 'Show me' }).click();
  await expect(canvas.card('Score the supplier')).toHaveAttribute('data-tone', 'lit');
  await expect(canvas.card('Audit')).toHaveAttribute('data-tone', 'dim');
});
