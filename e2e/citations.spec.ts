import { emptyFlow } from '@signalbox/graph';
import { startModelServer } from '@signalbox/providers/testing/model-server';
import { expectAccessible } from './harness/accessibility.ts';
import { Canvas } from './harness/canvas.ts';
import { test as base, expect } from './harness/fixtures.ts';
import { Preview } from './harness/preview.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its pattern
  settings: async ({}, use) => {
    const model = await startModelServer(
      ({ system }) => `Within 30 days ${system.match(/\[cite:\w+\]/g)?.join('')}[cite:made-up].`,
    );
    await use({ OPENAI_BASE_URL: model.url, OPENAI_MODEL: 'main-model' });
    await model.close();
  },
});

const DESK = {
  ...emptyFlow('Desk'),
  agents: [{ id: 'clerk' }],
  steps: [
    { id: 'greet', name: 'Greet', type: 'prompt' as const, agent: 'clerk', greeting: 'How can I help?' },
    { id: 'find', name: 'Find', type: 'search' as const, knowledge: ['shop'] },
    { id: 'answer', name: 'Answer', type: 'prompt' as const, agent: 'clerk' },
  ],
  connections: [
    { id: 'asked', from: 'greet', to: 'find', when: { expression: "previous != ''" } },
    { id: 'found', from: 'find', to: 'answer' },
    { id: 'again', from: 'answer', to: 'find', when: { expression: "previous != ''" } },
  ],
};

test('the team sees all that an answer cites, and a visitor only what is public', async ({
  page,
  signalbox,
  signIn,
}) => {
  await signIn('admin');
  const admin = await signalbox.as('admin');
  await admin.post('/api/knowledge', { slug: 'shop', name: 'Shop' });
  await page.goto('/knowledge/shop');
  const files = { 'terms.md': 'Refunds are given within 30 days.', 'staff.md': 'Large refunds need a manager.' };
  await page
    .locator('input[type=file]')
    .setInputFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/markdown', buffer: Buffer.from(text) })),
    );
  await page.getByLabel('terms.md is public').click();
  await expect(page.getByRole('button', { name: 'Make all private' })).toBeVisible();

  const { id } = await signalbox.publish(DESK);
  await page.goto(`/flows/${id}`);
  await new Canvas(page).select('Find');
  await expect(page.getByRole('button', { name: 'Remove shop' })).toBeVisible();
  const chat = new Preview(page, 'Chat');
  await chat.run({ mode: 'Real' });
  await chat.say('Do you give refunds?');
  const sources = page.getByRole('list', { name: 'Sources' });
  await expect(sources.getByRole('listitem')).toHaveCount(2);

  const { body } = await admin.put(`/api/flows/${id}/public-chat`, { enabled: true });
  await page.setViewportSize({ width: 390, height: 700 });
  await page.goto(`/chat/${body.token}`);
  await page.getByRole('textbox').fill('Do you give refunds?');
  await page.keyboard.press('Enter');
  await sources.getByText('terms.md').click();
  await expect(sources.getByText(files['terms.md'])).toBeVisible();
  await expect(page.getByRole('log')).toContainText('Within 30 days.');
  await expect(page.getByRole('log')).not.toContainText(/staff|manager|cite/);
  await expectAccessible(page);
});
