import { HANDOVER_DEFAULTS } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { compileFlow, eventsOf, Run, replayRun, reportOf, runScript, scriptFromRun, startOf } from '../index.ts';
import { rehearse } from '../testing/rehearse.ts';

const desk = (person = {}, exits = {}) =>
  sketch(
    {
      person: { type: 'handover', message: 'One moment.', ...person },
      after: { type: 'prompt' },
      sorry: { type: 'end', message: 'We will write.' },
    },
    { 'person>after': { exit: 'returned' }, 'person>sorry': { exit: 'unanswered' }, ...exits },
  );
const alone = sketch({ person: { type: 'handover' } });
const linesOf = (events) => reportOf(events).transcript.map(({ role, by, text }) => `${by ?? role}: ${text}`);

/** Each entry is a message of the user's, or an answer to the open call. With `resumes`, the run is loaded anew for each. */
function live(flow, entries, resumes = false) {
  const compiled = compileFlow(flow);
  let run = new Run(compiled);
  const events = [];
  const feed = (event) => events.push(event, ...run.feed(event));
  feed(startOf(compiled, { chat: true }));
  for (const entry of entries) {
    if (resumes) run = Run.resume(compiled, events);
    if (typeof entry === 'string') feed({ type: 'message-sent', text: entry });
    else feed({ type: 'call-answered', call: run.pendingCalls()[0].id, answer: entry });
  }
  return events;
}

const TALK = [
  'Hello?',
  'Anyone?',
  { act: 'take', by: 'Ada' },
  { act: 'say', by: 'Ada', text: 'Here I am.' },
  'I want a refund.',
  { act: 'leave', by: 'Ada' },
  { act: 'take', by: 'Bo' },
  { act: 'say', by: 'Bo', text: 'Refunded.' },
  'Thanks',
  { act: 'return', by: 'Bo', text: 'Offer a voucher.' },
  { text: 'Would you like a voucher?' },
];
const LINES = [
  'assistant: One moment.',
  'user: Hello?',
  'user: Anyone?',
  'Ada: Here I am.',
  'user: I want a refund.',
  'Bo: Refunded.',
  'user: Thanks',
  'assistant: Would you like a voucher?',
];

test('both sides write in any order, and the agent then knows what was said, by whom, and the note', () => {
  const events = live(desk(), TALK);
  expect(linesOf(events)).toEqual(LINES);
  expect(eventsOf(events, 'no-reply')).toEqual([]);
  expect(eventsOf(events, 'run-waiting').map((event) => event.for)).toEqual([...Array(10).fill('handover'), 'message']);
  const { call } = eventsOf(events, 'call-made').at(-1);
  expect(call.messages).toContainEqual({ role: 'assistant', text: '(Written by a human colleague, Bo:) Refunded.' });
  expect(call.system).toContain('Offer a voucher.');
});

test('a run that is resumed before each event has the same log', () => {
  expect(live(desk(), TALK, true)).toEqual(live(desk(), TALK));
});

test('its script and its replay keep each line in its place', () => {
  const [compiled, events] = [compileFlow(desk()), live(desk(), TALK)];
  const played = runScript(compiled, scriptFromRun(events));
  expect(linesOf(played)).toEqual(LINES);
  expect(scriptFromRun(played).replies).toEqual(scriptFromRun(events).replies);
  expect(Run.resume(compiled, played).status).toBe('waiting');
  const replayed = replayRun(compiled, events);
  expect([replayed.verdict, linesOf(replayed.events)]).toEqual(['same', LINES]);
  expect(replayRun(compiled, live(desk(), TALK.slice(0, 5))).verdict).toBe('same');
  expect(replayRun(compileFlow(desk({ timeoutMinutes: 1 })), events)).toMatchObject({ change: 'reviewers' });
});

test.each([
  ['nobody comes', desk(), [{ act: 'timeout' }], 'completed', ['One moment.', 'We will write.']],
  [
    'it has no way on',
    alone,
    [{ act: 'timeout' }],
    'completed',
    [HANDOVER_DEFAULTS.message, HANDOVER_DEFAULTS.apology],
  ],
  ['a person ends it', desk(), ['Bye', { act: 'end' }], 'completed', ['One moment.', 'Bye']],
  ['the replies run out', desk(), ['Hi'], 'waiting', ['One moment.', 'Hi']],
])('when %s', (_, flow, person, status, said) => {
  const run = rehearse(flow, { messages: [], replies: { person } });
  expect(run).toMatchObject({ status, said });
  expect(eventsOf(run.events, 'no-reply')).toEqual([]);
});

test('a run that is no chat asks nobody', () => {
  const { events, said } = rehearse(desk());
  expect([eventsOf(events, 'call-made'), said]).toEqual([[], ['We will write.']]);
});

test('a Prompt on another branch keeps quiet while a person has the chat', () => {
  const flow = sketch(
    { start: { type: 'trigger' }, person: { type: 'handover' }, talk: { type: 'prompt', greeting: 'Hi' } },
    { 'start>person': null, 'start>talk': null },
  );
  expect(eventsOf(live(flow, ['Hello?']), 'call-made').map(({ call }) => call.kind)).toEqual(['handover']);
});
