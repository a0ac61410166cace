import { readdirSync } from 'node:fs';
import { expectAccessible } from './harness/accessibility.ts';
import { expect, test } from './harness/fixtures.ts';
import { furnish } from './tour/furnish.ts';
import { screensOf, visit } from './tour/screens.ts';

/** It shows only until there is an admin, so `access.spec.ts` checks it. */
const SET_UP = 'setup.$token';
/** A provider sends an admin there, so `oauth.spec.ts` checks it. */
const SIGN_IN_RETURN = '_app/oauth.$kind.$slug';
/** It needs a visitor, so `support-chat.spec.ts` checks it. */
const HANDED_OVER = '_app/handovers.$handoverId';
/** Frames round other routes, and redirects. */
const NO_SCREEN = ['__root', '_app', '_app/index', '_app/manual.index', '_app/flows.$flowId'];

test.use({ settings: { SIGNALBOX_EXAMPLES: 'true' } });

test('axe finds nothing serious on any screen, light or dark', async ({ page, context, signalbox, signIn }) => {
  test.slow();
  const screens = screensOf(await furnish(signalbox, await signIn('admin')));
  const routes = readdirSync(new URL('../apps/web/src/app/routes', import.meta.url), {
    recursive: true,
    encoding: 'utf8',
  })
    .filter((file) => file.endsWith('.tsx'))
    .map((file) => file.replace(/\.tsx$/, '').replaceAll('\\', '/'));
  expect(new Set([...screens.map(({ route }) => route), ...NO_SCREEN, SET_UP, SIGN_IN_RETURN, HANDED_OVER])).toEqual(
    new Set(routes),
  );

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
