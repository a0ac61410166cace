import { kindName, STEP_DEFINITIONS } from '@signalbox/graph';
import { expect, test } from 'vitest';
import { groupsFor, searchEntries, toolEntries } from './toolbar-groups.ts';

const entriesOf = (kind) => groupsFor([], kind).flatMap(({ entries }) => entries);
const found = (typed, entries = entriesOf('pipeline')) => searchEntries(entries, typed).map(({ label }) => label);

test.each([
  ['pipeline', 'End'],
  ['conversation', 'End Call'],
  ['policy', 'Outcome'],
])('a %s can be given every type of step but a placeholder, and has one name for an end: %s', (kind, end) => {
  const entries = entriesOf(kind);
  expect(new Set(entries.map(({ step }) => step.type))).toEqual(
    new Set(Object.keys(STEP_DEFINITIONS).filter((type) => type !== 'placeholder')),
  );
  expect(entries.filter(({ step }) => step.type === 'end').map(({ label }) => label)).toEqual([end]);
});

test.each(['pipeline', 'conversation', 'policy'])('in a %s a card is called what its entry was', (kind) => {
  for (const { label, step } of entriesOf(kind).filter(({ newAgent }) => !newAgent))
    expect(kindName({ id: 'new', ...step }, kind)).toBe(label);
});

test.each([
  ['http', 'HTTP request'],
  ['loop', 'For each'],
  ['foreach', 'For each'],
  ['delay', 'Wait'],
  ['javascript', 'Code'],
  ['cron', 'Clock trigger'],
  ['if', 'Condition'],
  ['switch', 'Agents Route'],
  ['filter', 'Condition'],
  ['approval', 'Review'],
  ['end call', 'End'],
  ['agent', 'Agent'],
])('a search for "%s" finds %s first', (typed, label) => {
  expect(found(typed)[0]).toBe(label);
});

test.each([
  [
    'conversation',
    [
      'Start Call',
      'Prompt',
      'Webhook',
      'Hand over',
      'End Call',
      'Action',
      'Search knowledge',
      'Condition',
      'Set values',
    ],
  ],
  ['policy', ['Branch', 'Delegate', 'Outcome', 'Review']],
])('a %s shows its own words first, and little else', (kind, labels) => {
  const shown = entriesOf(kind).filter(({ shownIn }) => shownIn?.includes(kind));
  expect(shown.map(({ label }) => label)).toEqual(labels);
});

test.each([
  ['conversation', ['Webhook', 'For each', 'Condition', 'Wait', 'Review', 'End Call']],
  ['policy', ['HTTP request', 'For each', 'Branch', 'Wait', 'Review', 'Outcome']],
])('in a %s a search gives its name for each thing, under More steps or not', (kind, labels) => {
  const typed = ['http', 'loop', 'if', 'delay', 'approval', 'end'];
  expect(typed.map((word) => found(word, entriesOf(kind))[0])).toEqual(labels);
});

test('a tool is found by its title, its name and its server', () => {
  const tools = toolEntries([{ name: 'shop.refund_order', title: 'Pay back', server: { name: 'Orders' } }]);
  for (const typed of ['pay', 'refund', 'shop.refund_order', 'orders'])
    expect(found(typed, tools)).toEqual(['Pay back']);
  expect(found('mail', tools)).toEqual([]);
});
