import { sketch } from '@signalbox/graph/testing';
import ELK from 'elkjs/lib/elk.bundled.js';
import { expect, test, vi } from 'vitest';
import { layOutWith } from '../../../flow-ui/layout/elk-graph.ts';
import { currentPlacedFlow } from '../../../flow-ui/placement/placed-flow.ts';
import { FlowSession } from '../../../session/session.ts';
import { arrange } from './arrange.ts';

const layOut = (shape, direction) => layOutWith(new ELK(), shape, direction);
vi.doMock('../../../flow-ui/layout/auto-layout.ts', () => ({ layOut }));
vi.stubGlobal('requestAnimationFrame', () => 0);

test('turning a flow with frames leaves each step where the layout put it', async () => {
  const flow = sketch(
    {
      orders: { type: 'each' },
      sort: { parent: 'orders' },
      lines: { type: 'each', parent: 'orders' },
      add: { parent: 'lines' },
      parts: { type: 'each', parent: 'lines' },
      check: { parent: 'parts' },
      mark: { parent: 'parts' },
      post: {},
    },
    { 'orders>post': null, 'sort>lines': null, 'add>parts': null, 'check>mark': null },
  );
  const session = new FlowSession({ flow });
  for (const direction of ['right', 'down']) {
    await arrange(session, { camera: {} }, direction);
    expect(currentPlacedFlow(session).boxes).toEqual(await layOut(session.state.shape, direction));
  }
});
