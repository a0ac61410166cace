import type { FrameLocator, Page } from '@playwright/test';
import { bodyOf } from '@signalbox/api/testing';
import { startEmbeddingServer } from '@signalbox/providers/testing/embedding-server';
import { startHttpServer } from '@signalbox/providers/testing/http-server';
import { type ModelReply, type ModelRequest, startModelServer } from '@signalbox/providers/testing/model-server';
import { SignJWT } from 'jose';
import { expectAccessible } from './harness/accessibility.ts';
import { example } from './harness/examples.ts';
import { test as base, expect } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

const QUESTION = 'Can I get my money back?';
const BASE = '/api/knowledge/example-shop';

/** It cites the passages on refunds that it is shown, and one that it isn't. */
function model({ kind, system, last }: ModelRequest): ModelReply {
  if (kind === 'extract') return { values: { topic: 'a refund' } };
  if (kind === 'judge') return { answers: [last.includes('A person, please')] };
  const marks = system.split(/(?=\[cite:)/).filter((passage) => /^\[cite:[^}]*refunded/.test(passage));
  return `Yes, within 30 days ${marks.map((passage) => passage.match(/^\[cite:\w+\]/)).join('')}[cite:made-up].`;
}

const test = base.extend({
  embedded: true,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
  settings: async ({}, use) => {
    const server = await startModelServer(model);
    await use({ OPENAI_BASE_URL: server.url, OPENAI_MODEL: 'main-model' });
    await server.close();
  },
});

test('the support example, on a phone on another site, cites its answer, hands over and remembers', async ({
  page,
  signalbox,
  openAs,
}) => {
  const admin = await signalbox.as('admin');
  const { id } = await signalbox.publish(example('support-chat'));
  const desk = await openAs('admin');
  const embeddings = await startEmbeddingServer();

  await test.step('the question shares no word with the page that answers it', async () => {
    const found = async () => (await bodyOf(admin.get(`${BASE}/search?query=${QUESTION}`))).passages;
    await bodyOf(admin.post(`${BASE}/files?name=Staff.md`, new Blob(['Large sums are refunded by a manager.'])));
    expect(await found()).toEqual([]);
    await bodyOf(
      admin.post('/api/models/providers', {
        name: 'local',
        baseUrl: embeddings.url,
        defaultModel: 'topics',
        timeoutSeconds: 30,
      }),
    );
    await bodyOf(admin.put('/api/indexing/model', { provider: 'local', model: 'topics' }));
    await desk.goto(`${signalbox.url}/knowledge/example-shop`);
    await desk.getByLabel('Refunds.md is public').click();
    await expect.poll(found).toContainEqual(expect.objectContaining({ file: 'Refunds.md', isPublic: true }));
    await expect.poll(found).toHaveLength(4);
    await desk.getByRole('link', { name: 'Hand-overs' }).click();
  });

  const site = await startHttpServer(() => ({
    headers: { 'content-type': 'text/html' },
    body: `<!doctype html><html lang="en"><title>Shop</title><meta name="viewport" content="width=device-width">
      <main><h1>Shop</h1></main>
      <script src="${signalbox.url}/embed.js" data-chat="${token}" data-user="${user}" async></script>`,
  }));
  const origin = site.url.replace('127.0.0.1', 'localhost');
  const settings = `/api/flows/${id}/public-chat`;
  const { token } = await bodyOf(admin.put(settings, { enabled: true, title: 'Help', origins: [origin] }));
  const { secret } = await bodyOf(admin.post(`${settings}/secret`));
  const user = await new SignJWT({ sub: 'customer-7' })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('1h')
    .sign(Buffer.from(secret));
  const visit = async (phone: Page): Promise<FrameLocator> => {
    await phone.setViewportSize({ width: 360, height: 640 });
    await phone.goto(origin);
    await phone.getByRole('button', { name: 'Help' }).click();
    return phone.frameLocator('iframe');
  };
  const chat = await visit(page);
  const log = chat.getByRole('log');
  const say = async (text: string): Promise<void> => {
    await chat.getByRole('textbox').fill(text);
    await chat.getByRole('textbox').press('Enter');
  };

  await test.step('the answer shows its public source, and no other', async () => {
    await expect(log).toContainText('Hello. How can I help?');
    await say(QUESTION);
    await chat.getByRole('list', { name: 'Sources' }).getByText('Refunds.md').click();
    await expect(log.getByText('Purchases are refunded in full')).toBeVisible();
    await expect(log).toContainText('Yes, within 30 days.');
    await expect(log).not.toContainText(/Staff|manager|cite/);
  });

  await test.step('a person answers from the inbox, and hands back', async () => {
    await say('A person, please');
    await expect(log).toContainText('Waiting for a person');
    await expect(log.getByRole('button', { name: 'Good reply' })).toHaveCount(1);
    await desk.getByRole('link', { name: /A person, please/ }).click();
    await say('It came broken');
    await expect(desk.getByRole('log')).toContainText('It came broken');
    await desk.getByRole('button', { name: 'Take this chat' }).click();
    await expect(log).toContainText('You are talking to Test Admin.');
    await expect(desk.getByLabel('Message')).toBeFocused();
    await desk.keyboard.type('I will send a label.\n');
    await expect(log).toContainText('I will send a label.');
    await Promise.all([expectAccessible(page), expectAccessible(desk)]);
    await desk.getByRole('button', { name: 'Hand back…' }).click();
    await desk.getByLabel('Note').fill('Label sent');
    await desk.getByRole('button', { name: 'Hand back', exact: true }).click();
    await expect(log).toContainText('Is there anything else?');
  });

  await test.step('on another phone the visitor has their chat, and the next one knows them', async () => {
    await say('A person, please, once more');
    await desk.getByRole('link', { name: /once more/ }).click();
    await desk.getByRole('button', { name: 'Take this chat' }).click();
    await desk.getByRole('button', { name: 'End chat' }).click();
    await desk.getByRole('dialog').getByRole('button', { name: 'End chat' }).click();
    const other = await openAs();
    const again = await visit(other);
    await expect(again.getByRole('log')).toContainText(/I will send a label.*has ended/);
    await again.getByRole('button', { name: 'Start again' }).click();
    await again.getByRole('button', { name: 'Start a new chat' }).click();
    await expect(again.getByRole('log')).toContainText('Welcome back. Last time you asked about a refund.');
  });

  await test.step('the team sees the private source too', async () => {
    await desk.goto(`${signalbox.url}/flows/${id}?at=find`);
    await expect(desk.getByRole('button', { name: /^Remove example.shop/i })).toBeVisible();
    const preview = new Preview(desk, 'Chat');
    await preview.run({ mode: 'Real' });
    await preview.say(QUESTION);
    await expect(desk.getByRole('list', { name: 'Sources' }).getByRole('listitem')).toHaveCount(2);
  });
  await Promise.all([site.close(), embeddings.close()]);
});
