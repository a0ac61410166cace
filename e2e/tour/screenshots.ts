import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Canvas } from '../harness/canvas.ts';
import { expect, test } from '../harness/fixtures.ts';
import { furnish } from './furnish.ts';
import { screensOf, visit } from './screens.ts';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));

/** The screens that some page shows as `images/<name>.png`. */
function picturedScreens(): Set<string> {
  const pages = ['', 'docs/'].flatMap((folder) =>
    readdirSync(ROOT + folder)
      .filter((name) => name.endsWith('.md'))
      .map((name) => readFileSync(ROOT + folder + name, 'utf8')),
  );
  return new Set(pages.join().match(/(?<=images\/)[\w-]+(?=\.png)/g));
}

test.use({ settings: { SIGNALBOX_EXAMPLES: 'true' } });

// With ALL_SCREENS=<folder>, it puts every screen there instead, light and dark, to be looked through.
test('retake the pictures', async ({ page, signalbox, signIn }) => {
  const all = process.env.ALL_SCREENS;
  const pictured = picturedScreens();
  const screens = screensOf(await furnish(signalbox, await signIn('admin')));
  expect(screens.map(({ name }) => name)).toEqual(expect.arrayContaining([...pictured]));
  for (const screen of screens.filter(({ name }) => all || pictured.has(name))) {
    await visit(page, screen);
    await page.mouse.move(0, 0);
    await page.waitForLoadState('networkidle');
    if ((await page.getByRole('application', { name: /^Canvas/ }).count()) === 1) await new Canvas(page).settled();
    for (const colorScheme of all ? (['dark', 'light'] as const) : (['light'] as const)) {
      await page.emulateMedia({ colorScheme });
      const path = all ? `${all}/${screen.name}-${colorScheme}.png` : `${ROOT}docs/images/${screen.name}.png`;
      await page.screenshot({ path, animations: 'disabled' });
    }
  }
});
