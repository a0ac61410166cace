import { bodyOf } from '@signalbox/api/testing';
import { readFlow } from '@signalbox/graph';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { expect, test } from './harness/fixtures.ts';

const bank = await startHttpServer();
const model = await startModelServer(({ last }) => (last.includes('900') ? { status: 400 } : { choice: 'to_limit' }));
test.afterAll(() => Promise.all([bank.close(), model.close()]));
test.use({ settings: { OPENAI_BASE_URL: model.url, SIGNALBOX_ALLOWED_HOSTS: bank.host } });

const expenses = ({ limit = 500, topic = 'Travel', path = 'pay', no = 's_pay' } = {}) =>
  readFlow(`
formatVersion: 1
name: Expenses
inputs: { amount: { type: number, required: true } }
steps:
  - { id: s_start, type: trigger, kind: manual, name: New expense }
  - { id: s_note, type: set, name: Describe it, values: { topic: "${topic} for {{input.amount}}" } }
  - { id: s_route, type: route, by: model, name: Which desk }
  - { id: s_limit, type: condition, name: Over the limit, when: { expression: input.amount > ${limit} } }
  - { id: s_ask, type: action, name: Ask a manager, tool: http, args: { url: "${bank.url}/ask" } }
  - { id: s_pay, type: action, name: Pay it, tool: http, args: { url: "${bank.url}/${path}" } }
  - { id: s_rest, type: end, name: No desk }
connections:
  - { id: begin, from: s_start, to: s_note }
  - { id: noted, from: s_note, to: s_route }
  - { id: to_limit, from: s_route, to: s_limit }
  - { id: to_rest, from: s_route, to: s_rest, exit: otherwise }
  - { id: over, from: s_limit, to: s_ask, exit: "yes" }
  - { id: under, from: s_limit, to: ${no}, exit: "no" }
`);

test('Replay and Traffic say what real runs would do, and did', async ({ page, signalbox, signIn }) => {
  const admin = await signIn('admin');
  const { id } = await signalbox.publish(expenses());
  const path = `/api/flows/${id}`;
  for (const amount of [20, 301, 450, 500, 700, 900])
    await bodyOf(admin.post(`${path}/runs?wait=30`, { input: { amount } }));
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const replay = page.getByRole('region', { name: 'Replay', exact: true });
  const review = async (document: object) => {
    const { revision } = await bodyOf(admin.get(path));
    const { version } = await bodyOf(admin.post(`${path}/versions`, { document, revision }));
    await page.goto(`/flows/${id}/publish`);
    return version.number;
  };

  await test.step('runs that go another way are changed, by name, with what is unknown beside it', async () => {
    await review(expenses({ limit: 300 }));
    await expect(replay).toContainText(/3 changed\s*3 of them unknown after that\s*0 unknown\s*3 the same/);
    await expect(replay.getByRole('listitem')).toContainText(['“Over the limit” was false and is now true']);
    await expectAccessible(page);
    await button('Side by side').click();
    const wouldRun = page.getByRole('region', { name: 'As it would run' });
    await expect(wouldRun).toContainText('Unknown from here');
    await expect(wouldRun.getByRole('log')).toContainText(/has no recorded reply\s*Would send.*\/ask/);
    await expect(wouldRun.locator('.animate-spin, [data-tone=active]')).toHaveCount(0);
  });

  await test.step('a value that the route looks at voids its reply, and other arguments are a change', async () => {
    await review(expenses({ topic: 'Lunch' }));
    await expect(replay).toContainText(/6 unknown.*What “Which desk” is shown has changed/);
    await expect(replay).toContainText('the 6 unknown runs: about 6 calls, at an unknown cost');
    const called = bank.requests.length;
    await button('Ask the models again').click();
    await expect(replay).toContainText(/5 of 6 runs would take the same path.*1 of 6 runs stayed unknown/);
    expect(bank.requests).toHaveLength(called);
    await review(expenses({ path: 'transfer' }));
    await expect(replay).toContainText(/4 of 6 runs would call a tool differently.*“Pay it” would send url/);
  });

  await test.step('Traffic marks the undecided route, and a redirected connection starts afresh', async () => {
    await review(expenses({ no: 's_rest' }));
    await page.goto(`/flows/${id}`);
    await button('Traffic').click();
    await expect(button('Undecided in 1 of 6 runs')).toBeVisible();
    await expect(new Canvas(page).root.getByText('New', { exact: true })).toBeVisible();
    await expect(button('Taken in 4 of 6 runs')).toHaveCount(0);
  });

  await test.step('older runs are compared with the live version', async () => {
    const live = expenses({ topic: 'Lunch' });
    await bodyOf(admin.post(`${path}/publish`, { version: await review(live) }));
    await review({
      ...live,
      steps: [...live.steps, { id: 'hook', type: 'trigger', kind: 'webhook', name: 'Hook' }],
      connections: [...(live.connections ?? []), { id: 'hooked', from: 'hook', to: 's_note' }],
    });
    await expect(replay).toContainText('No change in the latest 6 runs');
  });

  await test.step('Traffic says why an unwired flow has no counts', async () => {
    const line = await signalbox.publish({
      formatVersion: 1,
      name: 'Line',
      steps: [{ id: 'a', type: 'set', values: { n: 1 } }],
    });
    await bodyOf(admin.post(`/api/flows/${line.id}/runs?wait=30`, {}));
    await page.goto(`/flows/${line.id}`);
    await button('Traffic').click();
    await button('1 run').click();
    await expect(page.getByText('This flow has no connections')).toBeVisible();
  });
});
