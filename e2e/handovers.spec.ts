import { bodyOf } from '@signalbox/api/testing';
import { emptyFlow, type Flow } from '@signalbox/graph';
import { expectAccessible } from './harness/accessibility.ts';
import { expect, test } from './harness/fixtures.ts';

const desk: Flow = {
  ...emptyFlow('Help desk'),
  steps: [
    { id: 'look', type: 'set', values: { order: 'A-7' } },
    { id: 'person', type: 'handover', title: 'Order {{order}}', people: ['ada@example.com'] },
    { id: 'bye', type: 'end', message: 'For your records: {{previous}}' },
  ],
  connections: [
    { id: 'begin', from: 'look', to: 'person' },
    { id: 'back', from: 'person', to: 'bye', exit: 'returned' },
  ],
};

test('a person takes a visitor’s chat, answers, and hands it back', async ({ page, openAs, signalbox }) => {
  const admin = await signalbox.as('admin');
  const { id } = await signalbox.publish(desk);
  const { token } = await bodyOf(admin.put(`/api/flows/${id}/public-chat`, { enabled: true }));
  const ada = await openAs('tester', 'ada@example.com');
  await ada.goto(`${signalbox.url}/handovers`);
  await expect(ada.getByText('No chat waits for you')).toBeVisible();

  await page.goto(`/chat/${token}`);
  await expect(page.getByRole('log')).toContainText('Waiting for a person');
  await ada.getByRole('link', { name: /Order A-7/ }).click();
  await page.getByLabel('Message').fill('It came broken');
  await page.keyboard.press('Enter');
  await expect(ada.getByRole('log')).toContainText('It came broken');

  await ada.getByRole('button', { name: 'Take this chat' }).click();
  await expect(page.getByRole('log')).toContainText('You are talking to ada.');
  await expect(ada.getByLabel('Message')).toBeFocused();
  await ada.keyboard.type('I will send another.\n');
  await expect(page.getByRole('log')).toContainText('I will send another.');
  await expectAccessible(ada);

  await ada.getByRole('button', { name: 'Hand back…' }).click();
  await ada.getByLabel('Note').fill('replaced');
  await ada.getByRole('button', { name: 'Hand back', exact: true }).click();
  await expect(page.getByRole('log')).toContainText(/For your records: replaced.*has ended/);
  await expect(ada.getByText('You handed it back.')).toBeVisible();
});
