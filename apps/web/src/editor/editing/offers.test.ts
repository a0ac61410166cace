import { sketch } from '@signalbox/graph/testing';
import { LiveFlow } from '@signalbox/live';
import { expect, test } from 'vitest';
import { placedFlowOf } from '../../flow-ui/placement/placed-flow.ts';
import { FlowSession } from '../../session/session.ts';
import { gapLeftBy } from './gap.ts';
import { offerStore, setOffer } from './offers.ts';

test('an offer outlasts the loading of the shared document', () => {
  const flow = sketch({ a: {}, b: {}, c: {}, d: {} }, { 'a>b': "stm.a == 'x'", 'b>c': null, 'c>d': null });
  const session = new FlowSession({ flow });
  const gap = gapLeftBy(placedFlowOf(flow, session.state.shape), 'b');
  session.apply('Delete', () => [{ type: 'remove', ids: ['b'] }]);
  setOffer(session, gap);
  session.share(new LiveFlow(flow));
  expect(offerStore(session).getState().offer?.action).toBe('Close the gap');
});
