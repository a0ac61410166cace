import type { Locator, Page } from '@playwright/test';
import { sketch } from '@signalbox/graph/testing';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';

const INSTRUCTIONS = 'Say hello, ask what they came for, and find out whether they have been here before. Be brief.';
const FLOW = sketch(
  { greet: { name: 'Greet', instructions: INSTRUCTIONS }, part: { name: 'Part', instructions: 'Say goodbye.' } },
  { 'greet>part': {} },
);
const NAME = 'Test Developer';

const instructionsOf = (page: Page): Locator => page.getByLabel('Instructions', { exact: true });

/** How far the top left of one thing is from a point, in pixels. */
async function distance(thing: Locator, to: { x: number; y: number } | null): Promise<number> {
  const box = await thing.boundingBox();
  return box && to ? Math.hypot(box.x - to.x, box.y - to.y) : Number.POSITIVE_INFINITY;
}

test('each sees the other’s pointer, selection, panel and caret', async ({ page, signalbox, signIn, openAs }) => {
  // The embedded database serves one process.
  const second = process.env.TEST_DATABASE_URL ? signalbox.sibling() : undefined;
  try {
    await Promise.all([signIn('admin'), second?.start()]);
    const { id } = await signalbox.createFlow(FLOW);
    const other = await openAs('developer');
    const [mine, theirs] = [new Canvas(page), new Canvas(other)];
    const pointer = page.locator('[data-pointer]');
    const marks = page.locator('[data-selected-by-others]');
    const fieldMark = page.locator('[data-field-mark]');
    const avatar = page.getByRole('button', { name: `Go to ${NAME}` });
    const inPanel = page.getByRole('list', { name: 'In this panel' });
    await Promise.all([page.goto(`/flows/${id}`), other.goto(`${(second ?? signalbox).url}/flows/${id}`)]);
    await expect(other.getByRole('list', { name: 'Also here' })).toBeVisible();

    await test.step('the pointer is over the same step at another zoom, and no card changes for it', async () => {
      await page.getByRole('button', { name: 'Zoom out' }).click();
      const [greet, part] = [await mine.middleOf('Greet'), await mine.middleOf('Part')];
      await theirs.step('Greet').hover();
      await expect.poll(() => distance(pointer, greet)).toBeLessThan(3);
      await expect(pointer).toHaveText(NAME);
      const changes = await page.locator('.react-flow__nodes').evaluateHandle((cards) => {
        const seen: MutationRecord[] = [];
        const everything = { attributes: true, childList: true, subtree: true };
        new MutationObserver((records) => seen.push(...records)).observe(cards, everything);
        return seen;
      });
      await theirs.step('Part').hover();
      await expect.poll(() => distance(pointer, part)).toBeLessThan(3);
      expect(await changes.evaluate((seen) => seen.length)).toBe(0);
      await other.getByLabel('Flow name').hover();
      await expect(pointer).toHaveCount(0);
    });

    await test.step('selections are marked, and an open panel puts a face on its card or line', async () => {
      await theirs.root.press('ControlOrMeta+a');
      await expect(page.locator('[data-selected-by-others=greet], [data-selected-by-others=part]')).toHaveCount(2);
      await expect(marks.locator('[role=img]')).toHaveCount(0);
      await theirs.selectConnection('Greet', 'Part');
      await expect(marks).toHaveCount(1);
      await expect(marks).toHaveAttribute('data-selected-by-others', 'greet>part');
      await theirs.select('Greet');
      await expect(page.locator('[data-selected-by-others=greet] [role=img]')).toHaveAttribute('aria-label', NAME);
    });

    await test.step('their avatar leads to their panel, from another tab of the flow too', async () => {
      await page.getByRole('navigation', { name: 'Flow' }).getByRole('link', { name: 'Versions' }).click();
      await expect(mine.root).toBeHidden();
      await avatar.click();
      await expect(instructionsOf(page)).toHaveValue(INSTRUCTIONS);
      await expect(inPanel.getByRole('img', { name: NAME })).toBeVisible();
    });

    await test.step('the field that they type in is marked, with their caret', async () => {
      const before = fieldMark.locator('[data-text]').first();
      await instructionsOf(other).press('ControlOrMeta+End');
      await other.keyboard.type(' <b>Smile</b>');
      await expect(before).toHaveAttribute('data-text', `${INSTRUCTIONS} <b>Smile</b>`);
      await expect(fieldMark).toHaveText(NAME);
      expect(await distance(fieldMark, await instructionsOf(page).boundingBox())).toBeLessThan(1);
      await other.keyboard.press('Shift+ArrowLeft');
      await expect(before).toHaveAttribute('data-text', `${INSTRUCTIONS} <b>Smile</b`);
      await expectAccessible(page);

      const nameOf = ({ stepPanel }: Canvas): Locator => stepPanel.getByRole('textbox', { name: 'Name', exact: true });
      await nameOf(theirs).fill('Welcome');
      await expect(before).toHaveAttribute('data-text', 'Welcome');
      expect(await distance(fieldMark, await nameOf(mine).boundingBox())).toBeLessThan(1);
    });

    await test.step('in the Agents panel their agent is marked, and once it is unfolded, their field', async () => {
      const agentsOf = (of: Page): Locator => of.getByRole('region', { name: 'Agents' });
      const [row, role] = [agentsOf(page).locator('[data-fields-of]').first(), agentsOf(page).getByLabel('Role')];
      await other.getByRole('button', { name: 'Agents', exact: true }).click();
      await agentsOf(other)
        .getByRole('button', { name: /^Clerk/ })
        .click();
      await agentsOf(other).getByLabel('Role').focus();
      await expect(marks).toHaveCount(0);
      await avatar.click();
      await expect.poll(async () => distance(fieldMark, await row.boundingBox())).toBeLessThan(1);
      await row.click();
      await expect.poll(async () => distance(fieldMark, await role.boundingBox())).toBeLessThan(1);
      await mine.select('Welcome');
    });

    await test.step('in another step’s panel they leave no mark in this one, and when they leave, none at all', async () => {
      await theirs.select('Part');
      await instructionsOf(other).focus();
      await expect(marks).toHaveAttribute('data-selected-by-others', 'part');
      await expect(inPanel.or(fieldMark)).toHaveCount(0);
      await expect(pointer).toHaveCount(1);
      await other.close();
      await expect(pointer.or(marks).or(avatar)).toHaveCount(0);
    });
  } finally {
    await second?.stop();
  }
});
