import { valueAt } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { beforeEach, expect, test } from 'vitest';
import { nameNewStep } from '../editor/fields/name-step.ts';
import { recall } from './recall.ts';
import { FlowSession } from './session.ts';

let session: FlowSession;
const args = { url: 'https://example.com' };
const earlierArgs = (id) => recall(session, id, (step) => valueAt(step, ['args']));

beforeEach(() => {
  session = new FlowSession({ flow: sketch({ action: { type: 'action', args } }) });
});

test('a step’s earlier values are found after its id has followed its name', () => {
  session.apply('Clear', () => [{ type: 'change', id: 'action', place: ['args'] }]);
  for (const name of ['Fetch', 'Fetch order'])
    session.apply('Name', (flow) => nameNewStep(flow, flow.steps[0], name).edits);
  expect(earlierArgs('fetch_order')).toEqual(args);
});

test('a step that takes the place of a deleted one has none of its values', () => {
  session.apply('Delete', () => [{ type: 'remove', ids: ['action'] }]);
  session.apply('Add', () => [{ type: 'addStep', step: { id: 'other', type: 'action' } }]);
  expect(session.state.flow.steps).toMatchObject([{ id: 'other' }]);
  expect(earlierArgs('other')).toBeUndefined();
});
