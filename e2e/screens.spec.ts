import { readdirSync } from 'node:fs';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';
import { furnish } from './tour/furnish.ts';
import { screensOf, visit } from './tour/screens.ts';

/** Frames round other routes, and redirects. */
const NO_SCREEN = ['__root', '_app', '_app/index', '_app/manual.index', '_app/flows.$flowId'];

test.use({ settings: { SIGNALBOX_EXAMPLES: 'true' } });

test('axe finds nothing serious on any screen, light or dark', async ({ page, context, signalbox, signIn }) => {
  test.slow();
  const screens = screensOf(await furnish(signalbox, await signIn('admin')));
  const routes = readdirSync(new URL('../apps/web/src/routes', import.meta.url), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.tsx'))
    .map((file) => file.replace(/\.tsx$/, '').replaceAll('\\', '/'));
  expect(new Set([...screens.map(({ route }) => route), ...NO_SCREEN])).toEqual(new Set(routes));

  for (const screen of screens) {
    await test.step(screen.name, async () => {
      await visit(page, screen);
      await expectAccessible(page);
    });
  }
  await context.clearCookies();
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await expectAccessible(page);
});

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
