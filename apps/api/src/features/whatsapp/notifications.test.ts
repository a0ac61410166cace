import { notificationOf } from '@signalbox/providers/testing/whatsapp-server';
import { expect, test } from 'vitest';
import { readNotification } from './notifications.ts';

const read = (value: object) => readNotification(notificationOf('1', value), '1');
const envelope = { id: 'wamid.1', from: '15550100', timestamp: '1749416383' };

test.each([
  [{ type: 'button', button: { text: 'Stop', payload: 'x' } }, 'Stop'],
  [{ type: 'interactive', interactive: { type: 'button_reply', button_reply: { id: 'a', title: 'Yes' } } }, 'Yes'],
  [{ type: 'interactive', interactive: { type: 'list_reply', list_reply: { id: 'a', title: 'Suite' } } }, 'Suite'],
  [{ type: 'image', image: { id: '1', caption: 'Broken' } }, '[Sent an image] Broken'],
  [{ type: 'document', document: { id: '1', filename: 'a.pdf' } }, '[Sent a document: a.pdf]'],
  [{ type: 'location', location: { latitude: 0, longitude: 13.4, name: 'Pier' } }, '[Sent a location: Pier, 0, 13.4]'],
  [{ type: 'unsupported', errors: [{ code: 131051 }] }, '[Sent something that cannot be read here]'],
  [{ type: 'reaction', reaction: { emoji: '👍' } }, undefined],
  [{ type: 'text', text: { body: 'Hi all' }, group_id: 'g' }, undefined],
])('%j is heard as %j', (message, text) => {
  expect(read({ messages: [{ ...envelope, ...message }] }).messages[0]?.text).toBe(text);
});

test("an odd item costs only itself, and another number's messages are left alone", () => {
  const messages = [null, { type: 'text' }, { ...envelope, type: 'text', text: { body: 'Hi' } }];
  expect(read({ messages }).messages).toHaveLength(1);
  expect(readNotification(notificationOf('2', { messages }), '1').messages).toEqual([]);
  expect(readNotification(undefined, '1')).toEqual({ messages: [], statuses: [] });
});
