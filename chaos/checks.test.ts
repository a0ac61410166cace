import { expect, test } from 'vitest';
import { CHECKS } from './checks.ts';

function soundEvidence() {
  const log = [
    { seq: 1, event: { type: 'run-started' } },
    { seq: 2, event: { type: 'call-answered', answer: { result: 'stamp-1' } } },
    { seq: 3, event: { type: 'items-found', execution: 1, count: 1 } },
    { seq: 4, event: { type: 'item-started', index: 0 } },
    { seq: 5, event: { type: 'call-made', call: { id: 'pause', kind: 'timer', until: 2000 } } },
    { seq: 6, event: { type: 'call-answered', call: 'pause', answer: { elapsed: true }, at: 2000 } },
    { seq: 7, event: { type: 'item-finished', index: 0, status: 'ok' } },
    { seq: 8, event: { type: 'step-finished', execution: 1, result: [0] } },
  ];
  const lookup = { call: '0 /lookup', safeToRepeat: true, idempotencyKey: 'run-c1' };
  return {
    accepted: ['run'],
    runs: {
      pipeline: [{ id: 'run', status: 'completed' }],
      policy: [{ id: 'request', status: 'completed' }],
      clock: [{ id: 'tick', status: 'completed', createdAt: '2030-01-01T00:00:00.100Z' }],
    },
    logs: new Map([['run', log]]),
    feeds: new Map([['run', structuredClone(log)]]),
    arrivals: [
      { ...lookup, stamp: 'stamp-0' },
      { ...lookup, stamp: 'stamp-1' },
      { call: '0 refund', safeToRepeat: false, stamp: 'stamp-2' },
    ],
    decisions: [{ subjectId: 'request', outcome: 'approve', details: { args: { job: '0', amount: 20 } } }],
    chats: [
      {
        id: 'chat',
        accepted: ['Message 1', 'Message 2'],
        status: 'listening',
        messages: [
          { role: 'user', text: 'Message 1' },
          { role: 'assistant', text: 'Done' },
          { role: 'user', text: 'Message 2' },
          { role: 'failure', text: 'Sorry' },
        ],
      },
    ],
    flood: { accepted: ['wave'], overtaken: 1, runs: [{ id: 'wave', status: 'completed' }] },
    crashes: [],
    surprises: [],
  };
}

function changeEvent({ logs, feeds }, seq, fields) {
  for (const copy of [logs, feeds]) Object.assign(copy.get('run')[seq - 1].event, fields);
}

const breachesIn = (evidence) => Object.values(CHECKS).flatMap((check) => [...check(evidence)]);

test('a sound trial has no breach', () => {
  expect(breachesIn(soundEvidence())).toEqual([]);
});

test.each([
  ['was accepted and is lost', ({ runs }) => runs.pipeline.pop()],
  ['a second run for one idempotency key', ({ runs }) => runs.pipeline.push({ id: 'twin', status: 'completed' })],
  ['run is running', ({ runs }) => Object.assign(runs.pipeline[0], { status: 'running' })],
  ['request is waiting', ({ runs }) => Object.assign(runs.policy[0], { status: 'waiting' })],
  ['is not safe to repeat', ({ arrivals }) => arrivals.push(arrivals[2])],
  ['after its answer was stored', ({ arrivals }) => arrivals.push(arrivals[1])],
  ['another idempotency key', ({ arrivals }) => Object.assign(arrivals[1], { idempotencyKey: 'run-c2' })],
  ['lost or repeated an item', (evidence) => changeEvent(evidence, 4, { index: 1 })],
  ['is not that of its items', (evidence) => changeEvent(evidence, 8, { result: [] })],
  ['came 500 ms early', (evidence) => changeEvent(evidence, 6, { at: 1500 })],
  ['a second run at', ({ runs }) => runs.clock.push({ ...runs.clock[0], createdAt: '2030-01-01T00:00:01Z' })],
  ['never fired', ({ runs }) => runs.clock.pop()],
  ['was not approved', ({ decisions }) => Object.assign(decisions[0], { outcome: 'deny' })],
  ['was not approved', ({ decisions }) => Object.assign(decisions[0].details.args, { amount: 900 })],
  ['have 2 audit entries', ({ decisions }) => decisions.push(decisions[0])],
  ['a gap or a repeat', ({ feeds }) => feeds.get('run').shift()],
  ['differs from its log', ({ feeds }) => feeds.get('run').pop()],
  ['has lost "Message 2"', ({ chats }) => chats[0].messages.splice(2)],
  ['twice or out of order', ({ chats }) => chats[0].messages.push(...chats[0].messages)],
  ['one reply to each message', ({ chats }) => chats[0].messages.pop()],
  ['chat is replying', ({ chats }) => Object.assign(chats[0], { status: 'replying' })],
  ['until the flood had', ({ flood }) => Object.assign(flood, { overtaken: 0 })],
  ['of the flood did not complete', ({ flood }) => flood.runs.pop()],
  ['ended with 1', ({ crashes }) => crashes.push('signalbox worker ended with 1')],
  ['gave 500', ({ surprises }) => surprises.push('GET /api/reviews gave 500')],
])('finds that: %s', (breach, spoil) => {
  const evidence = soundEvidence();
  spoil(evidence);
  expect(breachesIn(evidence)).toEqual([expect.stringContaining(breach)]);
});
