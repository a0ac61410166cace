import type { Page, Route } from '@playwright/test';
import { emptyFlow } from '@signalbox/graph';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';
import { furnish } from './tour/furnish.ts';
import { screensOf } from './tour/screens.ts';

/** Who is signed in, and the open flow. With those a screen gets as far as asking for its own data. */
const FRAME = /\/api\/(session|flows\/[^/]+)$/;
/** These ask for nothing more. */
const SELF_CONTAINED = ['_app/flows.$flowId.index', '_app/manual.$page', 'sso.$reason'];

const REFUSAL = { status: 400, json: { error: { code: 'invalid', message: 'The server said no.' } } };

/** What each says before it has anything to list. `FLOW` is a flow with no steps. */
const EMPTY = {
  '/overview': 'No runs in this period',
  '/runs': 'No flow has run yet',
  '/reviews': 'Nothing waits for you',
  '/knowledge': 'No knowledge bases yet',
  '/api-keys': 'No keys yet',
  'FLOW/runs': 'This flow has not run yet',
  'FLOW/versions': 'No versions yet',
  'FLOW/compare': 'There are no versions to compare yet',
  'FLOW/publish': 'Save a version before you publish',
  FLOW: 'This flow has no steps yet',
};

test.use({ settings: { SIGNALBOX_EXAMPLES: 'true' } });

test('every screen says that it is empty, that it is loading, or why it could not load', async ({
  page,
  signalbox,
  signIn,
}) => {
  test.slow();
  const admin = await signIn('admin');
  await admin.delete('/api/knowledge/example-shop');
  const blank = await signalbox.createFlow(emptyFlow('Blank'));
  for (const [address, words] of Object.entries(EMPTY)) {
    await page.goto(address.replace('FLOW', `/flows/${blank.id}`));
    await expect(page.getByText(words)).toBeVisible();
  }
  await page.getByRole('tab', { name: 'Tests' }).click();
  await expect(page.getByText('No tests yet')).toBeVisible();

  const furnished = await furnish(signalbox, admin);
  const screens = screensOf(furnished);

  await test.step('the editor, whose flow and then whose panels are slow', async () => {
    const canvas = new Canvas(page);
    const address = furnished.flow('contract-risk');
    const [flow, panels] = [await hold(page, `**/api${address}`), await hold(page, '**/lazy-panels-*.js')];
    await page.goto(address);
    await expect(page.getByText('Opening the flow…')).toBeVisible();
    flow.release(REFUSAL);
    await expect(page.getByRole('alert')).toContainText(/could not be opened.*The server said no/);
    await flow.stop();
    await page.getByRole('button', { name: 'Try again' }).click();

    await canvas.select('Score the risk');
    await expect(canvas.stepPanel).toHaveText('Loading…');
    await page.keyboard.press('F2');
    await page.keyboard.press('Backspace');
    panels.release();
    await expect(canvas.stepPanel.getByRole('textbox', { name: 'Name', exact: true })).toBeFocused();
    await expect(canvas.step('Score the risk')).toBeVisible();
    await panels.stop();
  });

  for (const { name, address } of screens.filter(({ route }) => !SELF_CONTAINED.includes(route))) {
    await test.step(name, async () => {
      const data = await hold(page, ({ pathname }) => pathname.startsWith('/api/') && !FRAME.test(pathname));
      await page.goto(address);
      await expect(page.getByRole('status').filter({ hasText: '…' }).first()).toBeVisible();
      data.release(REFUSAL);
      const failure = page.getByRole('alert').filter({ hasText: /could not be loaded|be used/ });
      await expect(failure.first()).toContainText('The server said no.');
      await data.stop();
      // The editor's code is over a third of the budget for a first load.
      const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
      expect(fetched.some((file) => file.includes('/assets/editor-'))).toBe(address.startsWith('/flows/'));
    });
  }
});

type Answer = Parameters<Route['fulfill']>[0];

/** Keeps requests waiting until `release`, which gives them the answer or, with none, lets them through. */
async function hold(page: Page, which: Parameters<Page['route']>[0]) {
  let release = (_answer?: Answer): void => {};
  const released = new Promise<Answer>((resolve) => {
    release = resolve;
  });
  await page.route(which, async (route) => {
    const answer = await released;
    await (answer ? route.fulfill(answer) : route.continue());
  });
  return { release, stop: () => page.unroute(which) };
}
