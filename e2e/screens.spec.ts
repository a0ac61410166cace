import type { Route } from '@playwright/test';
import { sketch } from '@signalbox/graph/testing';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';

test.use({ settings: { SIGNALBOX_EXAMPLES: 'true' } });

test('the first screen loads in under 400 kB, and one click on it lights a path', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto('/');
  await expect(page.getByRole('table', { name: 'Flows' })).toBeVisible();
  const bytes = await page.evaluate(async () => {
    await document.fonts.ready;
    const loaded = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    return loaded.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  });
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(400_000);

  await page.getByRole('button', { name: 'Watch it run' }).click();
  const canvas = new Canvas(page);
  await expect(canvas.card('Brief legal')).toHaveAttribute('data-tone', 'lit');
  await expect(canvas.card('File it')).toHaveAttribute('data-tone', 'dim');
});

test('the editor’s first picture takes under 400 kB', async ({ page, signalbox, signIn }) => {
  await signIn('admin');
  const { id } = await signalbox.createFlow(sketch({ sort: {}, file: {} }, { 'sort>file': {} }));
  // What follows the first picture waits for the fonts, so here it never starts.
  await page.addInitScript(() => Object.defineProperty(document.fonts, 'ready', { value: new Promise(() => {}) }));
  await page.goto(`/flows/${id}`);
  await expect(new Canvas(page).steps).toHaveCount(2);
  await page.waitForLoadState('networkidle');
  const bytes = await page.evaluate(() => {
    const loaded = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    // The toasts come on a timer.
    return loaded.reduce(
      (sum, { name, encodedBodySize }) => sum + (name.includes('/toaster-') ? 0 : encodedBodySize),
      0,
    );
  });
  expect(bytes).toBeGreaterThan(300_000);
  expect(bytes).toBeLessThan(400_000);

  await test.step('keys that beat the palette’s code are kept', async () => {
    const search = page.getByRole('dialog', { name: 'Command palette' }).getByRole('combobox');
    const held: Route[] = [];
    await page.route('**/assets/palette-*.js', (route) => held.push(route));
    await page.keyboard.press('ControlOrMeta+k');
    await expect.poll(() => held.length).toBe(1);
    await page.keyboard.type('the');
    await held[0]?.continue();
    await expect(search).toBeFocused();
    await page.keyboard.type('me');
    await expect(search).toHaveValue('theme');
  });
});

test('the manual is searched, links between its pages, and opens at a problem’s entry', async ({ page, signIn }) => {
  await signIn('tester');
  await page.goto('/manual/problems#shadowed');
  await expect(page.getByRole('heading', { name: 'shadowed' })).toBeInViewport();
  await page.getByLabel('Search the manual').fill('urgncy');
  await page.getByRole('navigation', { name: 'Manual' }).getByRole('link').click();
  const article = page.getByRole('article');
  await expect(article.getByRole('img')).not.toHaveJSProperty('naturalWidth', 0);
  await article.getByRole('link', { name: 'Conditions' }).click();
  await expect(article.getByRole('heading', { level: 1 })).toHaveText('Conditions');
});
