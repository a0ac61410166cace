import { sketch } from '@signalbox/graph/testing';
import { expect, test } from 'vitest';
import { LogAddresses } from './addresses.ts';
import { eventsOf } from './reports/exchanges.ts';
import { rehearse } from './testing/rehearse.ts';

const idsIn = ({ events }) => eventsOf(events, 'call-made').map(({ call }) => call.id);

const looping = sketch(
  { draft: {}, check: { type: 'flow', flow: 'inner' } },
  { 'draft>check': null, 'check>draft': { when: { question: 'Again?' } } },
);
const inner = sketch(
  { lead: { type: 'subagent' }, aide: { type: 'subagent' } },
  { 'lead>aide': { routing: { delegate: true } } },
);
const script = {
  replies: {
    draft: [{ tool: 'search', result: 1 }, 'Draft'],
    'check/lead': [{ delegate: 'aide' }, 'Done'],
    'check/aide': ['Here'],
    'check>draft': [true, false],
  },
};

test("a call's id is its frames, step, visit and ordinal", () => {
  expect(idsIn(rehearse(looping, script, { inner }))).toEqual([
    'draft@1.agent.1',
    'draft@1.tool.1',
    'draft@1.agent.2',
    'check@1/lead@1.agent.1',
    'check@1/aide@1.agent.1',
    'check@1/lead@1.agent.2',
    'check@1.judge.1',
    'draft@2.agent.1',
    'check@2/lead@1.agent.1',
    'check@2.judge.1',
  ]);
});

test('a log gives the same addresses, whatever ids its calls have', () => {
  const run = rehearse(looping, script, { inner });
  let made = 0;
  const counted = run.events.map((event) =>
    event.type === 'call-made' ? { ...event, call: { ...event.call, id: `c${made++}` } } : event,
  );
  const addresses = new LogAddresses(counted);
  expect(idsIn(run).map((_, place) => addresses.ofCall(`c${place}`))).toEqual(idsIn(run));
});

test('any step id gives an address of its own that fits in a header', () => {
  const ids = ['a', 'a@1', 'a/b', 'größe', 'a b\n', 'x'.repeat(5000), `${'x'.repeat(5000)}y`];
  const addresses = idsIn(rehearse(sketch(Object.fromEntries(ids.map((id) => [id, {}])))));
  expect(new Set(addresses).size).toBe(ids.length);
  for (const address of addresses) expect(address).toMatch(/^[!-~]{1,150}$/);
});
