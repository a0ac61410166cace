import type { Locator } from '@playwright/test';
import { bodyOf } from '@signalbox/api/testing';
import { emptyFlow } from '@signalbox/graph';
import { Canvas } from './harness/canvas.ts';
import { Conditions } from './harness/conditions.ts';
import { example } from './harness/examples.ts';
import { expect, test } from './harness/fixtures.ts';

/** Two presses in one place, whatever is there by the time of the second. */
async function doubleTap(target: Locator, by: 'mouse' | 'finger', between?: () => Promise<unknown>): Promise<void> {
  await expect(target).toBeEnabled();
  await target.hover();
  const { x, y, width, height } = (await target.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const { mouse, touchscreen } = target.page();
  for (const clickCount of [1, 2]) {
    if (by === 'finger') await touchscreen.tap(x + width / 2, y + height / 2);
    else await mouse.down({ clickCount }).then(() => mouse.up({ clickCount }));
    if (clickCount === 1) await between?.();
  }
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 667 } });

  test('a double tap on Next review decides nothing', async ({ page, signalbox, signIn }) => {
    const admin = await signIn('admin');
    await signalbox.publish(example('refund-policy'), { activate: true });
    const { key } = await bodyOf(admin.post('/api/gateway/agents', { slug: 'support', name: 'Support' }));
    for (const tool of ['first', 'second', 'third']) await signalbox.withKey(key).post('/api/decisions', { tool });
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    const heading = (name: string) => page.getByRole('article').getByRole('heading', { name });
    const waiting = async () =>
      (await bodyOf(admin.get('/api/reviews'))).reviews.map(({ title }: { title: string }) => title);

    await page.goto('/reviews');
    await page.getByRole('link', { name: /^first/ }).tap();
    await doubleTap(button('Approve'), 'mouse', () => button('Next review').waitFor());
    await expect(heading('first')).toBeVisible();
    await expect(page.getByRole('alert')).toBeHidden();

    await doubleTap(button('Next review'), 'mouse', () => heading('second').waitFor());
    await expect(button('Approve')).toBeEnabled();
    expect(await waiting()).toEqual(['second', 'third']);

    await button('Deny').tap();
    await expect.poll(waiting).toEqual(['third']);
    await page.reload();
    await doubleTap(button('Next review'), 'finger');
    await expect(button('Approve')).toBeEnabled();
    expect(await waiting()).toEqual(['third']);
  });
});

test('a double click does a thing once, except on a button that is made for repeating', async ({
  page,
  signalbox,
  signIn,
}) => {
  await signIn('admin');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const canvas = new Canvas(page);

  await test.step('a dialog stays open, and so does the key that is shown once', async () => {
    await page.goto('/gateway');
    await doubleTap(button('Register agent'), 'mouse', () => page.getByRole('dialog').waitFor());
    await page.getByRole('textbox', { name: 'Name' }).fill('Support bot');
    const key = page.getByRole('textbox', { name: 'Agent key' });
    await doubleTap(button('Register'), 'mouse', () => key.waitFor());
    await page.mouse.click(5, 5);
    await expect(key).toHaveValue(/^sba_/);
    await button('Done').click();
    await button('Register agent').click();
    await page.mouse.click(5, 5);
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('a chip', async () => {
    const { id } = await signalbox.createFlow({
      ...emptyFlow('Contracts'),
      steps: [
        { id: 'score', name: 'Score', type: 'task', output: 'risk', markers: ['##HIGH##'] },
        { id: 'done', name: 'Done', type: 'end' },
      ],
      connections: [{ id: 'high', from: 'score', to: 'done' }],
    });
    await page.goto(`/flows/${id}?at=high`);
    const editor = new Conditions(canvas.connectionPanel);
    await editor.onlyWhen();
    await editor.expression.waitFor();
    await button('##HIGH##').dblclick();
    await page.keyboard.type(' ');
    await expect(editor.expression).toHaveText("'##HIGH##' in stm.risk");
  });

  await test.step('Keep as test, Add rule and Undo', async () => {
    const { id } = await signalbox.createFlow({ ...example('refund-policy'), tests: [] });
    await page.goto(`/flows/${id}?at=large`);
    const rules = canvas.stepPanel.getByRole('combobox', { name: 'Field' });
    await expect(rules).toHaveCount(3);
    await doubleTap(button('Add rule'), 'mouse');
    await expect(rules).toHaveCount(4);

    await canvas.stepPanel.getByRole('button', { name: 'Try it on a request' }).click();
    await button('Keep as test').dblclick();
    await expect(page.getByText(/^Kept as the test/)).toHaveCount(1);
    await button('Keep as test').click();
    await expect(page.getByText(/^Already kept as the test/)).toHaveCount(1);
    await button('Undo').dblclick();
    await expect(rules).toHaveCount(3);
  });
});
