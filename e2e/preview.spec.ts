import type { WebSocketRoute } from '@playwright/test';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expectAccessible } from './harness/accessibility.ts';
import { example } from './harness/examples.ts';
import { expect, test } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

test('a tester rehearses, loses the feed, is watched, and debugs', async ({ page, signalbox, signIn, openAs }) => {
  const flow = await signalbox.createFlow({ ...example('contract-risk'), tests: [] });
  await signIn('tester');
  const preview = new Preview(page);
  const button = (name: string | RegExp) => preview.tab.getByRole('button', { name });
  const feed = { online: true, socket: undefined as WebSocketRoute | undefined };
  await page.routeWebSocket(/\/feed/, (socket) => {
    feed.socket = socket;
    return feed.online ? socket.connectToServer() : socket.close();
  });
  await page.goto(`/flows/${flow.id}`);

  await test.step('input is checked, and a marker is a button', async () => {
    await preview.fillIn();
    await button('Run preview').click();
    await expect(preview.tab.getByRole('alert')).toContainText('required');
    await preview.run({ input: { contract: 'Unlimited <b>liability</b>' } });
    await expect(preview.turn.getByRole('textbox')).toBeFocused();
    await preview.turn.getByRole('button', { name: '##RISK_HIGH##' }).click();
    await expect(preview.lines('true')).toContainText(['Score the risk → Brief legal']);
    await expect(preview.lines('skip')).toContainText(['Skipped Suggest changes', 'Skipped File it']);
    await expect(preview.feed).toContainText('Unlimited <b>liability</b>');
    await expectAccessible(page);
  });

  await test.step('the run goes on with a second person while the first is cut off', async () => {
    await button('Share this run').click();
    const watcher = await openAs('developer');
    await watcher.goto(await page.getByLabel('Link to this run', { exact: true }).inputValue());
    await page.keyboard.press('Escape');
    const watched = watcher.getByRole('log', { name: 'Live feed' });
    await expect(watched).toContainText('Skipped File it');

    feed.online = false;
    await feed.socket?.close();
    await expect(preview.tab.getByText('Reconnecting…')).toBeVisible();
    await watcher.getByLabel('The model’s reply').fill('Cap the liability.');
    await watcher.getByRole('button', { name: 'Reply', exact: true }).click();
    await expect(watched).toContainText('Tell the owner');
    await expect(preview.feed).not.toContainText('Cap the liability.');

    feed.online = true;
    await preview.reply('Tell the owner', 'Legal is on it.');
    await expect(preview.status).toHaveText('Completed');
    await expect(preview.status).toBeFocused();
    await expect(watcher.getByRole('status', { name: 'Run status' })).toHaveText('Completed');
    await expect(preview.feed.getByRole('listitem')).toHaveText(await watched.getByRole('listitem').allTextContents());
    await expect(preview.lines('step')).toHaveCount(4);
    await watcher.close();
  });

  await test.step('the slider goes back, and a line selects its connection', async () => {
    const slider = preview.tab.getByRole('slider');
    await slider.fill('3');
    await expect(preview.lines('step')).toContainText(['New contract', 'Score the risk']);
    await expect(preview.lines('true')).toHaveCount(0);
    await slider.press('End');
    await preview.lines('true').getByRole('button').first().click();
    await expect(page).toHaveURL(/at=high/);
  });

  await test.step('one click keeps it as a test, which outlasts a reload', async () => {
    await button('Keep as test').click();
    await expect(page.getByRole('tab', { name: /^Tests/ })).toContainText('1 passing');
    await expect(page.getByRole('status', { name: 'Draft' })).toHaveText('Draft saved');
    await page.reload();
    await expect(page.getByRole('tab', { name: /^Tests/ })).toContainText('1 passing');
    await preview.open();
  });

  await test.step('run from here keeps the earlier replies and asks for the rest', async () => {
    await button(/^Run from Tell the owner/).click();
    await expect(preview.turn).toContainText('Reply for Tell the owner');
    await expect(preview.feed.getByText('kept', { exact: true })).toHaveCount(2);
    await button('Stop').click();
    await expect(preview.status).toHaveText('Cancelled');
  });

  await test.step('a breakpoint pauses a scripted run, which then goes a step at a time', async () => {
    await preview.lines('step').getByRole('button', { name: 'Score the risk', exact: true }).click();
    await page.keyboard.press('F9');
    await preview.run({ script: 'Reaches Tell the owner' });
    await expect(preview.feed).toContainText('Paused before Score the risk');
    await expect(preview.lines('step')).toHaveCount(1);
    await button('Next step').click();
    await expect(preview.feed).toContainText('Paused before Brief legal');
    await expect(preview.lines('step')).toHaveCount(2);
    await button('Continue').click();
    await expect(preview.status).toHaveText('Completed');
  });

  await test.step('the Execution tab filters the runs, and one opens with its reasons', async () => {
    await page.getByRole('link', { name: 'Execution' }).click();
    const runs = page.getByRole('table', { name: 'Runs' }).getByRole('link');
    await expect(runs).toHaveCount(3);
    await expectAccessible(page);
    await page.getByLabel('Status').selectOption('Cancelled');
    await expect(runs).toHaveCount(1);
    await runs.click();
    await page.getByRole('log').getByRole('button', { name: 'Score the risk', exact: true }).click();
    await expect(page.getByRole('region', { name: 'Details' })).toContainText('Score the risk → File itfalse');
    await expectAccessible(page);
  });
});

test.describe('with a model', () => {
  test.use({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    settings: async ({}, use) => {
      const model = await startModelServer(({ kind, last, questions }) => {
        if (kind === 'extract') return { values: { order_id: null } };
        if (kind === 'agent') return { text: 'It is on your', ending: 'stall' };
        const topic = last.includes('parcel') ? 'an order' : 'something else';
        return { answers: questions.map((question) => question.includes(topic)) };
      });
      await use({ OPENAI_BASE_URL: model.url, OPENAI_API_KEY: 'test-key', SIGNALBOX_STREAM_CHATS: 'true' });
      await model.close();
    },
  });

  test('a chat streams, phrasings are tried, and a visitor chats on a phone', async ({
    page,
    signalbox,
    signIn,
    openAs,
  }) => {
    const flow = await signalbox.publish({ ...example('order-status-line'), settings: { model: 'main-model' } });
    const admin = await signIn('admin');
    await page.goto(`/flows/${flow.id}`);
    const chat = new Preview(page, 'Chat');

    await chat.run({ mode: 'Real' });
    await chat.say('Where is my parcel?');
    await expect(chat.conversation).toContainText(/On to Ask for the number: .*an order/);
    await expect(chat.tab.getByRole('region', { name: 'Variables' })).toContainText('Current stepAsk for the number');
    await chat.say('Where do I find it?');
    await expect(chat.conversation).toContainText('It is on your');
    await chat.tab.getByRole('button', { name: 'Stop' }).click();
    await expect(chat.status).toHaveText('Cancelled');

    await chat.tab.getByRole('button', { name: 'Try phrasings' }).click();
    await page.getByLabel('Phrasings', { exact: true }).fill('My parcel never came\nAre you hiring?');
    await page.getByRole('button', { name: 'Try them' }).click();
    await expect(page.getByRole('dialog').getByRole('row')).toContainText([
      /parcel.*→ Ask for the number/,
      /hiring.*→ Can't help/,
    ]);
    await expectAccessible(page);

    const { token } = (await admin.put(`/api/flows/${flow.id}/public-chat`, { enabled: true, title: 'Orders' })).body;
    const phone = await openAs();
    await phone.setViewportSize({ width: 360, height: 640 });
    await phone.goto(`${signalbox.url}/chat/${token}`);
    await phone.getByRole('textbox', { name: 'Message' }).fill('Where is my parcel?');
    await phone.keyboard.press('Enter');
    await expect(phone.getByRole('log')).toContainText('What is your order number?');
    await phone.reload();
    await expect(phone.locator('[data-speaker]')).toContainText(['Hello', 'my parcel', 'order number']);
    await expect(phone.getByRole('main')).not.toContainText('Ask for the number');
    await expect(phone.getByRole('button', { name: 'Send' })).toBeInViewport({ ratio: 1 });
    await expectAccessible(phone);
  });
});
