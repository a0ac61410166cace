import { emptyFlow, type FlowTest } from '@signalbox/graph';
import { LiveFlow } from '@signalbox/live';
import { expect, test } from 'vitest';
import { FlowSession } from '../../session/session.ts';
import { beginTestEdit, changeTest } from './change-test.ts';

const MINE = { name: 'Second', expect: { ran: ['a'] } };

test.each<[string, FlowTest | undefined, FlowTest]>([
  ['changes another field', { name: 'Second', input: { n: 1 } }, { ...MINE, input: { n: 1 } }],
  ['renames it', { name: 'Renamed' }, { ...MINE, name: 'Renamed' }],
  ['deletes it', undefined, MINE],
])('an edit of a test is kept while someone removes the one before, and %s', (_what, theirs, expected) => {
  const flow = { ...emptyFlow('Desk'), tests: [{ name: 'First' }, { name: 'Second' }] };
  const session = new FlowSession({ flow });
  session.share(new LiveFlow(flow));
  const [first, second] = session.state.flow.tests;
  const keep = beginTestEdit(session, second);
  changeTest(session, 'Theirs', first, undefined);
  changeTest(session, 'Theirs', second, theirs);
  keep(MINE);
  expect(session.state.flow.tests).toEqual([expected]);
});
