import {
  checkFlow,
  type Edit,
  emptyFlow,
  type Flow,
  flowKindOf,
  markersOf,
  renameField,
  renameKey,
  renameMarker,
  writesOf,
} from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { dismiss, lintFlow } from '@signalbox/lint';
import { proveFlow } from '@signalbox/lint/proofs';
import { LiveFlow } from '@signalbox/live';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fixChange } from '../../flow-ui/placement/fix.ts';
import { type Change, commit, type PlacedFlow } from '../../flow-ui/placement/placed-flow.ts';
import { groupsFor } from '../../flow-ui/steps/toolbar-groups.ts';
import { EXAMPLES } from '../../flow-ui/testing/examples.ts';
import { findProblems } from '../../session/problems/find-problems.ts';
import { FlowSession } from '../../session/session.ts';
import { addStep } from './add-step.ts';
import { connect, reconnect } from './connect.ts';
import { makeEntry } from './entry.ts';
import { gapLeftBy } from './gap.ts';
import { canInsert } from './insert.ts';
import { move } from './move.ts';
import { copyFrom, pasteInto } from './paste.ts';

function open(flow: Flow, readOnly = false): FlowSession {
  const session = new FlowSession({ flow, readOnly });
  session.share(new LiveFlow(flow));
  session.startChecking(findProblems);
  return session;
}

type Pick = <T>(items: readonly T[] | undefined) => T;
class NothingToPick extends Error {}

const edited = (edits: Edit[]): Change => ({ name: 'Edit', edits });
const entries = ({ flow }: PlacedFlow) => groupsFor(flow.agents, flowKindOf(flow)).flatMap((group) => group.entries);
const tasks = ({ flow }: PlacedFlow) => flow.steps.filter((step) => step.type === 'task');
const stepIds = ({ flow }: PlacedFlow) => flow.steps.map(({ id }) => id);

/** Every way in which the editor changes a flow. */
const ACTIONS: Record<string, (placed: PlacedFlow, pick: Pick) => Change | undefined> = {
  add: (placed, pick) => addStep(placed, pick(entries(placed))),
  addAfter: (placed, pick) => addStep(placed, pick(entries(placed)), { outlet: { from: pick(stepIds(placed)) } }),
  insert(placed, pick) {
    const [entry, into] = [pick(entries(placed)), pick(placed.flow.connections).id];
    return canInsert(placed, into, entry.step) ? addStep(placed, entry, { into }) : undefined;
  },
  connect: (placed, pick) => connect(placed, { from: pick(stepIds(placed)) }, pick(stepIds(placed))),
  reconnect: (placed, pick) =>
    reconnect(placed, pick(placed.flow.connections).id, { from: pick(stepIds(placed)), to: pick(stepIds(placed)) }),
  move: (placed, pick) => move(placed, new Map([[pick(stepIds(placed)), { x: 0, y: pick([-400, 80, 900]) }]])),
  remove: (placed, pick) =>
    edited([{ type: 'remove', ids: [pick([...placed.flow.steps, ...(placed.flow.connections ?? [])]).id] }]),
  closeGap(placed, pick) {
    const id = pick(stepIds(placed));
    const gap = gapLeftBy(placed, id);
    return gap && edited([{ type: 'remove', ids: [id] }, ...gap.edits(placed)]);
  },
  duplicate: (placed, pick) => pasteInto(placed, copyFrom(placed, [pick(stepIds(placed)), pick(stepIds(placed))])),
  pasteFlow: (placed, pick) => pasteInto(placed, pick(EXAMPLES)),
  entry: (placed, pick) => makeEntry(placed, pick(placed.flow.steps.filter(({ type }) => type === 'subagent')).id),
  fix: (placed, pick) => fixChange(placed, pick(lintFlow(placed.flow).flatMap(({ fixes }) => fixes ?? []))),
  dismiss: ({ flow }, pick) => edited(dismiss(flow, pick(lintFlow(flow)), 'On purpose')),
  renameKey: ({ flow }, pick) => edited(renameKey(flow, pick(flow.steps.flatMap(writesOf)).key, 'renamed')),
  renameInput: ({ flow }, pick) =>
    edited(renameField(flow, undefined, pick(Object.keys(flow.inputs ?? {})), 'renamed')),
  renameMarker(placed, pick) {
    const task = pick(tasks(placed).filter(({ markers }) => markers));
    return edited(renameMarker(placed.flow, task.id, pick(markersOf(task)), '##RENAMED##'));
  },
  label: ({ flow }, pick) =>
    edited([{ type: 'change', id: pick(flow.connections).id, place: ['label'], value: 'New' }]),
  reorder: ({ flow }, pick) =>
    edited([{ type: 'reorder', id: pick(flow.connections).id, before: pick(flow.connections).id }]),
  agent: ({ flow }, pick) => edited([{ type: 'changeAgent', id: pick(flow.agents).id, place: ['goal'], value: 'New' }]),
  note: ({ flow }) => edited([{ type: 'addNote', note: { id: `my note ${flow.notes?.length}`, text: 'New' } }]),
  restore: (_, pick) => edited([{ type: 'replaceFlow', flow: pick(EXAMPLES) }]),
};

function act(session: FlowSession, name: string, choices: number[]): void {
  const left = [...choices];
  const pick: Pick = (items) => {
    const item = items?.[(left.pop() ?? 0) % items.length];
    if (item === undefined) throw new NothingToPick();
    return item;
  };
  try {
    commit(session, (placed) => ACTIONS[name]?.(placed, pick));
  } catch (error) {
    if (!(error instanceof NothingToPick)) throw error;
  }
}

it('makes every edit one undo step that redo repeats, and leaves a flow that can be stored', () => {
  const made = new Set<string>();
  const actions = fc.array(
    fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.array(fc.nat(), { minLength: 3, maxLength: 3 })),
    { minLength: 6, maxLength: 12 },
  );
  const property = fc.property(fc.constantFrom<Flow>(emptyFlow('New'), ...EXAMPLES), actions, (flow, steps) => {
    const session = open(flow);
    const text = (): string => JSON.stringify(session.state.flow);
    const first = text();
    for (const [name, choices] of steps) {
      const before = text();
      act(session, name, choices);
      const after = text();
      if (after === before) continue;
      made.add(name);
      checkFlow(JSON.parse(after));
      expect(session.state.problems.filter(({ rule }) => rule === 'broken-reference')).toEqual([]);
      session.undo();
      expect(text()).toBe(before);
      session.redo();
      expect(text()).toBe(after);
    }
    while (session.state.history.past.length > 0) session.undo();
    expect(text()).toBe(first);
  });
  fc.assert(property, { seed: 8, numRuns: 40 });
  expect([...made].sort()).toEqual(Object.keys(ACTIONS).sort());
});

it('joins a run of typing into one undo step', () => {
  const session = open(emptyFlow('A'));
  for (const value of ['Ab', 'Abc'])
    session.apply('Rename', () => [{ type: 'changeFlow', place: ['name'], value }], { coalesce: true });
  session.undo();
  expect(session.state.flow.name).toBe('A');
});

it('lets a reader change the tests and nothing else', () => {
  const session = open(emptyFlow('A'), true);
  session.apply('Rename', () => [{ type: 'changeFlow', place: ['name'], value: 'B' }]);
  session.apply('Keep a test', () => [{ type: 'changeFlow', place: ['tests', 0], value: { name: 'One' } }]);
  expect(session.state.flow).toMatchObject({ name: 'A', tests: [{ name: 'One' }] });
});

it('takes no proofs that this person’s edits have overtaken', () => {
  const proofs = { problems: [], proved: [], notProved: [], impossible: ['a'] };
  const session = open(emptyFlow('Earlier'));
  const earlier = session.state.flow;
  session.apply('Rename', () => [{ type: 'changeFlow', place: ['name'], value: 'Now' }]);
  session.acceptProofs(earlier, proofs);
  expect(session.state.proofs).toBeUndefined();
  session.acceptProofs(session.state.flow, proofs);
  expect(session.state.proofs?.impossible).toEqual(['a']);
});

it('drops a proof as soon as its condition is edited, and keeps the others', () => {
  const flow = sketch({ a: {}, b: {}, c: {} }, { 'a>b': 'false', 'a>c': 'false' });
  const session = open(flow);
  session.acceptProofs(session.state.flow, proveFlow(flow));
  session.apply('Type', () => [{ type: 'change', id: 'a>b', place: ['when', 'expression'], value: 'input.go' }]);
  expect(session.state.problems.filter(({ rule }) => rule === 'never-true')).toMatchObject([{ at: 'a>c' }]);
});
