import { compileFlow, runScript } from '@signalbox/engine';
import { expect, test } from 'vitest';
import { traceOf, untimed } from '../runs/trace.ts';
import { describeCall } from './call-lines.ts';

const flow = compileFlow({ formatVersion: 1, name: 'Pay', steps: [{ id: 'pay', type: 'action', tool: 'charge' }] });

test.each([
  ['Sent', []],
  ['Sent', [{ type: 'call-held', for: 'permission' }, { type: 'call-allowed' }]],
  ['Would send', [{ type: 'call-held', for: 'permission' }]],
  ['Sent', [{ type: 'policy-asked', request: 'id' }, { type: 'policy-approved' }]],
  ['Would send', [{ type: 'policy-asked', request: 'id' }]],
  ['Sent before', [{ type: 'answer-kept' }]],
  ['Would send', [{ type: 'answer-kept', differs: true }]],
])('the feed says "%s" of a call that was answered after %j', (label, notes) => {
  const events = runScript(flow, { replies: { pay: [{ error: 'No' }] } }).flatMap((event) =>
    event.type === 'call-answered' ? [...notes.map((note) => ({ ...note, call: event.call })), event] : [event],
  );
  const calls = [...traceOf(untimed(events as never)).calls.values()];
  expect(calls.map((record) => describeCall(record)?.values?.[0]?.label)).toEqual([label]);
});
