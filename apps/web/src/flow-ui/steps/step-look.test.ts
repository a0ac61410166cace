import { emptyFlow } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { cronInWords } from './cron-words.ts';
import { kindOf, summaryOf } from './step-look.tsx';

test.each([
  [{ method: 'post', url: 'https://chat.example.com/hooks?key=1' }, 'POST chat.example.com → call'],
  [{ url: 'https://ada:secret@shop.example.com:8443/orders' }, 'GET shop.example.com:8443 → call'],
  [{ method: '{{input.method}}', url: '{{input.base}}/orders' }, '{{input.method}} {{input.base}} → call'],
  [{ method: 'GET' }, '→ call'],
])('the card of a request with %j says "%s"', (args, detail) => {
  expect(summaryOf({ id: 'call', type: 'action', tool: 'http', args }, emptyFlow('Flow')).detail).toBe(detail);
});

test('an End with a message is an End Call only in a conversation', () => {
  const end = { id: 'end', type: 'end', message: 'Done.' };
  expect(['pipeline', 'conversation'].map((kind) => kindOf(end, kind).label)).toEqual(['End', 'End Call']);
});

test.each([
  ['0 9 * * *', 'At 09:00, every day'],
  ['0 8 * * MON-FRI', 'At 08:00, on weekdays'],
  ['*/15 * * * *', 'Every 15 minutes'],
  ['daily', 'daily'],
])('the clock %s reads "%s"', (cron, words) => {
  expect(cronInWords(cron)).toBe(words);
});
