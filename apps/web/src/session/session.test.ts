import { applyEdits, type Edit, type Flow, renameStep } from '@signalbox/graph';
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

test('proofs arrive while someone else types on', () => {
  const [mine, theirs] = twoSessions();
  const proved = mine.state.flow;
  theirs.apply('Type', set('a', 'instructions', 'Say hello t'));
  mine.acceptProofs(proved, { problems: [], proved: [], notProved: [], impossible: ['a>c'] });
  expect(mine.state.proofs).toMatchObject({ of: proved, impossible: ['a>c'] });
});

test.each([
  ['had reached the server', 'Say hello twice.'],
  ['was lost on its way', 'Say hello.'],
])('left edits are taken in once, as one undo step, where their last write %s', (_how, stored) => {
  const saying = (text: string): Flow => applyEdits(FLOW, set('a', 'instructions', text)());
  const [mine, theirs] = twoSessions();
  theirs.apply('Edit', () => [...set('a', 'instructions', stored)(), ...set('a>b', 'label', 'Theirs')()]);
  expect(mine.recover([FLOW, saying('Say hello twice.'), saying('Say hello twice over.')])).toBe(true);
  expect(theirs.state.flow.steps[0]).toMatchObject({ instructions: 'Say hello twice over.' });
  expect(mine.recover([FLOW, saying('Say hello twice over.')])).toBe(false);
  mine.undo();
  expect(theirs.state.flow.steps[0]).toMatchObject({ instructions: stored });
  expect(labels(theirs)).toEqual(['Theirs', undefined]);
});

test.each(['before', 'after'])(
  'Cancel leaves early tests and recovered edits, %s the shared document loads',
  (when) => {
    const session = new FlowSession({ flow: FLOW });
    const mark = session.mark();
    session.apply('Label', set('a>b', 'label', 'Tried'));
    session.recover([FLOW, applyEdits(FLOW, set('a>c', 'label', 'Left')())]);
    session.apply('Keep as test', () => [{ type: 'changeFlow', place: ['tests'], value: [{ name: 'One' }] }]);
    if (when === 'after') session.share(new LiveFlow(FLOW));
    session.cancelTo(mark, 'Cancel');
    expect(labels(session)).toEqual([undefined, 'Left']);
    expect(session.state.flow.tests).toEqual([{ name: 'One' }]);
  },
);

test('of two steps that were added under one id, each stays new to the one who added it', () => {
  const lives = [new LiveFlow(FLOW), new LiveFlow(FLOW)];
  const sessions = lives.map((live, person) => {
    const session = new FlowSession({ flow: FLOW });
    session.share(live);
    session.apply('Add', () => [{ type: 'addStep', step: { id: 'task', type: 'task', name: `By ${person}` } }]);
    return session;
  });
  for (const live of lives) for (const other of lives) live.receive(other.document.encode());
  const newTo = (session: FlowSession) => session.state.flow.steps.filter(({ id }) => !session.isSettled(id));
  expect(sessions.map(newTo)).toMatchObject([[{ name: 'By 0' }], [{ name: 'By 1' }]]);
});
