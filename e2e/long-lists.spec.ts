import type { Locator } from '@playwright/test';
import type { Step } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

function chain(count: number, stepAt: (at: number) => Partial<Step>): ReturnType<typeof sketch> {
  const places = Array.from({ length: count }, (_, at) => at);
  return sketch(
    Object.fromEntries(places.map((at) => [`s${at}`, { name: `Step ${at}`, ...stepAt(at) }])),
    Object.fromEntries(places.slice(1).map((at) => [`s${at - 1}>s${at}`, {}])),
  );
}

const named = (within: Locator, name: string): Locator => within.getByRole('button', { name, exact: true });

test('a long feed draws what is in view, follows its end, and keeps what was opened', async ({
  page,
  signalbox,
  signIn,
}) => {
  const asking = [40, 200, 250];
  await signIn('admin');
  const { id } = await signalbox.createFlow(
    chain(300, (at) => (asking.includes(at) ? { instructions: 'Go on.' } : { type: 'set', values: { last: { at } } })),
  );
  await page.goto(`/flows/${id}`);
  const preview = new Preview(page);
  const { feed } = preview;
  const rows = feed.locator('li[data-kind]');
  const opened = feed.getByRole('button', { expanded: true });

  await test.step('a short feed is whole, and is followed as it grows long', async () => {
    await preview.run();
    await expect(named(feed, 'Step 40')).toBeInViewport();
    await expect(preview.lines('step')).toHaveCount(41);
    await preview.lines('write').last().getByRole('button', { expanded: false }).click();
    await feed.press('End');
    await preview.reply('Step 40', 'Yes');
    await expect(named(feed, 'Step 200')).toBeInViewport();
    expect(await rows.count()).toBeLessThan(60);
    await expect(opened).toHaveCount(1);
  });

  await test.step('a reader who has scrolled away stays there', async () => {
    await feed.press('Home');
    await expect(named(feed, 'Step 0')).toBeInViewport();
    await preview.reply('Step 200', 'Yes');
    await expect(preview.turn).toContainText('Step 250');
    await expect(named(feed, 'Step 0')).toBeInViewport();
  });

  await test.step('the keyboard goes past the rows that were drawn', async () => {
    await named(feed, 'Step 0').focus();
    await expect(named(feed, 'Step 15')).toHaveCount(0);
    await expect
      .poll(
        async () => {
          await page.keyboard.press('Tab');
          return named(feed, 'Step 15').and(page.locator(':focus')).count();
        },
        { intervals: [0], timeout: 20_000 },
      )
      .toBe(1);
  });

  await test.step('End follows again, behind another tab too', async () => {
    await feed.press('End');
    await expect(named(feed, 'Step 250')).toBeInViewport();
    await new Canvas(page).problems();
    await preview.open();
    await preview.reply('Step 250', 'Yes');
    await expect(rows.last()).toContainText('Completed');
    await expect(rows.last()).toBeInViewport();
    await expect(opened).toHaveCount(1);
    await expectAccessible(page);
  });

  await test.step('the run’s page opens at its start, and jumps to the step in its address', async () => {
    await preview.tab.getByRole('button', { name: 'Share this run' }).click();
    const address = await page.getByRole('link', { name: 'Open its page' }).getAttribute('href');
    await page.goto(`${address}`);
    const log = page.getByRole('log', { name: 'Live feed' });
    await expect(named(log, 'Step 0')).toBeInViewport();
    await page.goto(`${address}?at=s170`);
    await expect(named(log, 'Step 170')).toBeInViewport();
  });
});

test('a long list of problems draws what is in view, and its last can be fixed', async ({
  page,
  signalbox,
  signIn,
}) => {
  await signIn('admin');
  const { id } = await signalbox.createFlow(chain(140, () => ({ agent: undefined, instructions: 'Go on.' })));
  await page.goto(`/flows/${id}`);
  const rows = await new Canvas(page).problems('no-agent');
  await expect(rows.first()).toContainText('Step 0');
  await expect.poll(() => rows.count()).toBeLessThan(30);
  const size = Number(await rows.first().getAttribute('aria-setsize'));
  expect(size).toBeGreaterThanOrEqual(140);

  const last = rows.filter({ hasText: 'Step 139' });
  await rows.first().hover();
  await expect(async () => {
    await page.mouse.wheel(0, 20_000);
    await expect(last).toBeAttached({ timeout: 200 });
  }).toPass();
  await expect(last).toHaveAttribute('aria-posinset', '140');
  await named(last, 'Use "Clerk"').click();
  await expect(last).toHaveCount(0);
  await expect(rows.filter({ hasText: 'Step 138' })).toBeInViewport();
});
