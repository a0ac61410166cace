import { type Edit, type Flow, renameStep } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { FlowDocument, LiveFlow } from '@signalbox/live';
import { expect, test } from 'vitest';
import { cancelPanelEdits, markPanelOpenings, moveOnInPanel } from './panel-mark.ts';
import { panesStore } from './panes.ts';
import { FlowSession } from './session.ts';
import { idChange } from './step-ids.ts';

const FLOW = sketch({ a: { instructions: 'Say hello.' }, b: {}, c: {} }, { 'a>b': 'true', 'a>c': 'false' });

const set = (id: string, field: string, value: unknown) => (): Edit[] => [
  { type: 'change', id, place: [field], value },
];
const labels = ({ state }: FlowSession) => state.flow.connections?.map(({ label }) => label);

/** Two copies of one document, each hearing the other at once. */
function linked(flow: Flow): [LiveFlow, LiveFlow] {
  const [one, other] = [new LiveFlow(flow), new LiveFlow()];
  other.reset(new FlowDocument(one.document.encode()));
  one.onUpdate((update) => other.receive(update));
  other.onUpdate((update) => one.receive(update));
  return [one, other];
}

function twoSessions(): FlowSession[] {
  return linked(FLOW).map((live) => {
    const session = new FlowSession({ flow: FLOW });
    session.share(live);
    return session;
  });
}

test('two sessions on one page share the document and nothing else', () => {
  const [mine, theirs] = twoSessions();
  mine.select(['a']);
  panesStore(mine).setState({ dock: 'tests' });
  mine.apply('Label', set('a>b', 'label', 'Mine'));
  theirs.apply('Label', set('a>c', 'label', 'Theirs'));
  expect([theirs.state.selection, panesStore(theirs).getState()]).toEqual([[], {}]);
  mine.undo();
  expect(labels(theirs)).toEqual([undefined, 'Theirs']);
});

test('the selection follows a step that someone renames, and lets go of one that they delete', () => {
  const [mine, theirs] = twoSessions();
  mine.select(['b']);
  const before = mine.state;
  theirs.apply('Rename', (flow) => renameStep(flow, 'b', 'brief'));
  expect(idChange(mine.state, before)).toEqual({ from: 'b', to: 'brief' });
  theirs.apply('Delete', () => [{ type: 'remove', ids: ['brief'] }]);
  expect(mine.state.selection).toEqual([]);
  // A field that held pending text hands it in as it leaves the page.
  mine.apply('Late', set('brief', 'name', 'Brief'));
  expect(theirs.state.flow.steps.map(({ id }) => id)).toEqual(['a', 'c']);
});

test('edits made before the shared document loads merge with what it has, and can be undone and cancelled', () => {
  const [live, other] = linked(FLOW);
  const session = new FlowSession({ flow: FLOW });
  session.apply('Type', set('a', 'instructions', 'Say hello twice.'));
  const mark = session.mark();
  session.apply('Label', set('a>b', 'label', 'Early'));
  other.apply('Type', [...set('a', 'instructions', 'Please: Say hello.')(), ...set('a>b', 'maxRepeats', 2)()]);
  session.share(live);
  expect(other.flow.steps[0]).toMatchObject({ instructions: 'Please: Say hello twice.' });
  expect(other.flow.connections?.[0]).toMatchObject({ label: 'Early', maxRepeats: 2 });
  expect(session.state.history.past.map(({ name }) => name)).toEqual(['Type', 'Label']);
  session.cancelTo(mark, 'Cancel');
  expect(labels(session)).toEqual([undefined, undefined]);
  expect(other.flow.steps[0]).toMatchObject({ instructions: 'Please: Say hello twice.' });
});

test('Cancel reaches back to where the panel opened, and leaves tests and earlier panels’ edits', () => {
  const [session] = twoSessions();
  markPanelOpenings(session);
  session.select(['a>c']);
  session.apply('Label', set('a>c', 'label', 'Kept'));
  session.select(['a>b']);
  session.apply('Label', set('a>b', 'label', 'Tried'));
  session.apply('Keep as test', () => [{ type: 'changeFlow', place: ['tests'], value: [{ name: 'One' }] }]);
  moveOnInPanel(session, () => session.select(['a>c']));
  session.apply('Label', set('a>c', 'label', 'Tried too'));
  cancelPanelEdits(session);
  expect(labels(session)).toEqual([undefined, 'Kept']);
  expect(session.state.flow.tests).toEqual([{ name: 'One' }]);
  session.undo();
  expect(labels(session)).toEqual(['Tried', 'Tried too']);
});

test('a new step’s id follows its name, also where someone else’s new step had that id first', () => {
  const [mine, theirs] = twoSessions();
  theirs.apply('Add', () => [{ type: 'addStep', step: { id: 'task', type: 'task' } }]);
  theirs.apply('Name', (flow) => renameStep(flow, 'task', 'ask'));
  expect(['task', 'ask'].map((id) => mine.isSettled(id))).toEqual([false, true]);
});
