import { renameStep } from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { LIVE_LIMITS, LiveFlow } from '@signalbox/live';
import { expect, test } from 'vitest';
import { FlowSession } from '../../session/session.ts';
import { syncStore } from '../../session/sync/sync-store.ts';
import { coloursOf, othersStore } from './others.ts';
import { keysThatFit, LONGEST_FIELD_NAME, MOST_SELECTED, readWhereabouts } from './whereabouts.ts';

function withPeer(): { session: FlowSession; hear(state: unknown): void } {
  const flow = sketch({ a: {}, b: {} }, { 'a>b': {} });
  const session = new FlowSession({ flow });
  session.share(new LiveFlow(flow));
  const person = { id: 'ana', name: 'Ana' };
  return { session, hear: (state) => syncStore(session).setState({ peers: [{ id: 'tab', person, state }] }) };
}

test.each([
  null,
  'text',
  [],
  { pointer: { x: '1px); color: red', y: 0 } },
  { pointer: { x: 1e300, y: 0 } },
  { selection: 'a' },
  { selection: [{}] },
  { selection: Array(MOST_SELECTED + 1).fill('a') },
  { panel: 'constructor' },
  { field: { name: 'Name', nth: -1 } },
  { field: { name: 'n'.repeat(LONGEST_FIELD_NAME + 1), nth: 0 } },
  { unknown: true },
])('unsound presence counts as not said: %#', (state) => {
  expect(readWhereabouts(state)).toEqual({});
});

test('an unsound part leaves the others standing', () => {
  const state = { pointer: 7, panel: 'agents', field: { name: 'Role', nth: 0, range: [5, 2] } };
  expect(readWhereabouts(state)).toEqual({ panel: 'agents', field: { name: 'Role', nth: 0 } });
});

test.each(['k', 'ключ'.repeat(20)])('the most that an editor tells is within the limit, and is read whole', (key) => {
  const most = {
    pointer: { x: -9_999_999, y: -9_999_999 },
    selection: keysThatFit(Array.from({ length: 1_000 }, (_, index) => key + index)),
    panel: 'settings',
    isHidden: false,
    field: { name: '\u0001'.repeat(LONGEST_FIELD_NAME), nth: 1_000, range: [10_000_000, 10_000_000] },
  };
  expect(most.selection.length).toBeGreaterThan(10);
  expect(new TextEncoder().encode(JSON.stringify(most)).length).toBeLessThan(LIVE_LIMITS.presenceBytes);
  expect(readWhereabouts(most)).toEqual(most);
});

test('a pointer that moves changes neither the session nor the selections', () => {
  const { session, hear } = withPeer();
  const selection = [session.keyOf('a')];
  hear({ selection, pointer: { x: 1, y: 1 } });
  const [{ editors }, state] = [othersStore(session).getState(), session.state];
  hear({ selection, pointer: { x: 2, y: 3 } });
  expect(othersStore(session).getState().pointers).toEqual({ tab: { x: 2, y: 3 } });
  expect(othersStore(session).getState().editors).toBe(editors);
  expect(session.state).toBe(state);
});

test('a selection follows a rename, and what is unknown is left out', () => {
  const { session, hear } = withPeer();
  const seen = () => othersStore(session).getState().editors[0];
  hear({ selection: [session.keyOf('a')] });
  expect(seen()).toMatchObject({ selection: ['a'], open: 'a' });
  session.apply('Rename', (flow) => renameStep(flow, 'a', 'first'));
  expect(seen()).toMatchObject({ selection: ['first'], open: 'first' });
  hear({ selection: [session.keyOf('b'), 'no such key'] });
  expect(seen()).toMatchObject({ selection: ['b'], open: undefined });
});

test('of a person’s tabs, those behind count only while none is in front', () => {
  const { session } = withPeer();
  const shown = (...hidden: boolean[]): string[] => {
    const peers = hidden.map((isHidden, at) => ({
      id: `${at}`,
      person: { id: 'ana', name: 'Ana' },
      state: { isHidden },
    }));
    syncStore(session).setState({ peers });
    return othersStore(session)
      .getState()
      .editors.map(({ id }) => id);
  };
  expect(shown(false, true)).toEqual(['0']);
  expect(shown(true, false)).toEqual(['1']);
  expect(shown(true, true)).toEqual(['0', '1']);
});

test('six people have six colours, whoever asks', () => {
  const ids = ['a', 'g', 'm', 's', 'y', 'b'];
  expect(new Set(coloursOf(ids).values()).size).toBe(6);
  expect(coloursOf(ids.toReversed())).toEqual(coloursOf(ids));
  expect(coloursOf([...ids, 'z']).size).toBe(7);
});
