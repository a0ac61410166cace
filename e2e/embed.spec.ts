import { emptyFlow } from '@signalbox/graph';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { SignJWT } from 'jose';
import { expect, test } from './harness/fixtures.ts';

const SHOP = {
  ...emptyFlow('Shop'),
  settings: { attachments: true },
  inputs: { page: { type: 'text' as const, required: true } },
  agents: [{ id: 'clerk' }],
  steps: [
    { id: 'ask', type: 'prompt' as const, agent: 'clerk', greeting: 'You are on {{input.page}}.' },
    {
      id: 'tell',
      type: 'prompt' as const,
      agent: 'clerk',
      greeting: 'See **[the terms](https://example.com/terms)**.',
    },
  ],
  connections: [{ id: 'next', from: 'ask', to: 'tell', when: { expression: 'true' } }],
};

test('a listed site has a chat that works on a phone and outlasts its tab but not its user, and another site has none', async ({
  page,
  context,
  signalbox,
  pageFaults,
}) => {
  const admin = await signalbox.as('admin');
  const { id } = await signalbox.publish(SHOP);
  const site = await startHttpServer(({ path }) => ({
    headers: {
      'content-type': 'text/html',
      'content-security-policy': `default-src 'none'; script-src ${signalbox.url}; connect-src ${signalbox.url}; frame-src ${signalbox.url}`,
    },
    body: `<!doctype html><html lang="en"><title>Shop</title><meta name="viewport" content="width=device-width">
      <main><h1>Shop</h1>${path === '/frame' ? `<iframe src="${signalbox.url}/embed.html?chat=${token}"></iframe>` : ''}</main>
      <script src="${signalbox.url}/embed.js" data-chat="${token}" data-input='{"page": "${path}"}' async></script>`,
  }));
  const listed = site.url.replace('127.0.0.1', 'localhost');
  const settings = { enabled: true, title: 'Help', origins: [listed], openInputs: ['page'], suggestions: ['Refunds?'] };
  const { token } = (await admin.put(`/api/flows/${id}/public-chat`, settings)).body;

  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${listed}/faq`);
  const [bubble, chat] = [page.getByRole('button', { name: 'Help' }), page.frameLocator('iframe')];
  await bubble.press('Enter');
  await expect(chat.getByRole('log')).toContainText('You are on /faq.');
  await expect(chat.getByRole('textbox')).toBeFocused();
  expect(await page.locator('iframe').boundingBox()).toEqual({ x: 0, y: 0, width: 360, height: 640 });
  await chat.getByRole('button', { name: 'Refunds?' }).click();
  await expect(chat.getByRole('link', { name: 'the terms' })).toHaveAttribute('target', '_blank');
  await Promise.all([page.waitForResponse(/ratings\/2/), chat.getByRole('button', { name: 'Good reply' }).click()]);
  await chat
    .locator('[type=file]')
    .setInputFiles({ name: 'till.txt', mimeType: 'text/plain', buffer: Buffer.from('Paid') });
  await page.keyboard.press('Enter');
  await expect(chat.getByRole('log')).toContainText('till.txt');
  await page.keyboard.press('Escape');
  await expect(bubble).toBeFocused();

  const tab = await context.newPage();
  await tab.goto(`${listed}/basket`);
  await tab.getByRole('button', { name: 'Help' }).click();
  const again = tab.frameLocator('iframe');
  await expect(again.getByRole('button', { name: 'Good reply', pressed: true })).toBeVisible();
  await again.getByRole('button', { name: 'New chat' }).click();
  await again.getByRole('button', { name: 'Start a new chat' }).click();
  await expect(again.locator('[data-speaker]')).toHaveText([/You are on \/basket/]);
  await expect(chat.locator('[data-speaker]')).toHaveText([/You are on \/basket/]);

  const { secret } = (await admin.post(`/api/flows/${id}/public-chat/secret`)).body;
  const sign = (sub: string, life: string): Promise<string> =>
    new SignJWT({ sub }).setProtectedHeader({ alg: 'HS256' }).setExpirationTime(life).sign(Buffer.from(secret));
  const tag = tab.locator('script');
  const signIn = async (sub: string, life: string): Promise<unknown> => {
    const user = await sign(sub, life);
    return Promise.all([
      tab.waitForResponse(/\/chats\?/),
      tag.evaluate((script, value) => script.setAttribute('data-user', value), user),
    ]);
  };
  await signIn('ann', '1h');
  expect(await tab.evaluate(() => localStorage.length)).toBe(0);
  await again.getByRole('textbox').fill('Half a thought');
  await signIn('ann', '2h');
  await expect(again.getByRole('textbox')).toHaveValue('Half a thought');
  await signIn('bob', '1h');
  await expect(again.getByRole('textbox')).toHaveValue('');
  await tag.evaluate((script: HTMLScriptElement) => {
    const signedOut = Object.assign(document.createElement('script'), { src: script.src });
    signedOut.dataset.chat = script.dataset.chat;
    script.after(signedOut);
  });
  await expect(tab.locator('iframe')).toHaveCount(0);
  await expect(tab.getByRole('button', { name: 'Help' })).toBeVisible();
  await tag.last().evaluate((script) => script.remove());
  await expect(tab.locator('signalbox-chat')).toHaveCount(0);

  await Promise.all([
    tab.waitForEvent('console', (message) => message.text().includes('the chat is not shown')),
    tab.goto(`${site.url}/frame`),
  ]);
  await expect(tab.locator('signalbox-chat')).toHaveCount(0);
  await expect.poll(() => pageFaults).toEqual([expect.stringContaining('frame-ancestors')]);
  pageFaults.length = 0;
  await site.close();
});
