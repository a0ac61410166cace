import {
  checkFlow,
  type Edit,
  emptyFlow,
  type Flow,
  markersOf,
  renameField,
  renameKey,
  renameMarker,
  writesOf,
} from '@signalbox/graph';
import { sketch } from '@signalbox/graph/testing';
import { dismiss, lintFlow } from '@signalbox/lint';
import { proveFlow } from '@signalbox/lint/proofs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addStep } from '../editor/editing/add-step.ts';
import { connect, reconnect } from '../editor/editing/connect.ts';
import { makeEntry } from '../editor/editing/entry.ts';
import { gapLeftBy } from '../editor/editing/gap.ts';
import { canInsert } from '../editor/editing/insert.ts';
import { move } from '../editor/editing/move.ts';
import { copyFrom, pasteInto } from '../editor/editing/paste.ts';
import { type Board, type Change, commit } from '../flow-ui/board/board.ts';
import { fixChange } from '../flow-ui/board/fix.ts';
import { groupsFor } from '../flow-ui/steps/toolbar-entries.ts';
import { EXAMPLES } from '../flow-ui/testing/examples.ts';
import { findProblems } from './problems/find-problems.ts';
import { useEditor } from './store.ts';

useEditor.getState().startChecking(findProblems);

type Pick = <T>(items: readonly T[] | undefined) => T;
class NothingToPick extends Error {}

const edited = (edits: Edit[]): Change => ({ name: 'Edit', edits });
const entries = ({ flow }: Board) => groupsFor(flow.agents, 'other').flatMap((group) => group.entries);
const tasks = ({ flow }: Board) => flow.steps.filter((step) => step.type === 'task');
const stepIds = ({ flow }: Board) => flow.steps.map(({ id }) => id);

/** Every way in which the editor changes a flow. */
const ACTIONS: Record<string, (board: Board, pick: Pick) => Change | undefined> = {
  add: (board, pick) => addStep(board, pick(entries(board))),
  addAfter: (board, pick) => addStep(board, pick(entries(board)), { outlet: { from: pick(stepIds(board)) } }),
  insert(board, pick) {
    const [entry, into] = [pick(entries(board)), pick(board.flow.connections).id];
    return canInsert(board, into, entry.step) ? addStep(board, entry, { into }) : undefined;
  },
  connect: (board, pick) => connect(board, { from: pick(stepIds(board)) }, pick(stepIds(board))),
  reconnect: (board, pick) =>
    reconnect(board, pick(board.flow.connections).id, { from: pick(stepIds(board)), to: pick(stepIds(board)) }),
  move: (board, pick) => move(board, new Map([[pick(stepIds(board)), { x: 0, y: pick([-400, 80, 900]) }]])),
  remove: (board, pick) =>
    edited([{ type: 'remove', ids: [pick([...board.flow.steps, ...(board.flow.connections ?? [])]).id] }]),
  closeGap(board, pick) {
    const id = pick(stepIds(board));
    const gap = gapLeftBy(board, id);
    return gap && edited([{ type: 'remove', ids: [id] }, ...gap.edits(board)]);
  },
  duplicate: (board, pick) => pasteInto(board, copyFrom(board, [pick(stepIds(board)), pick(stepIds(board))])),
  pasteFlow: (board, pick) => pasteInto(board, pick(EXAMPLES)),
  entry: (board, pick) => makeEntry(board, pick(board.flow.steps.filter(({ type }) => type === 'subagent')).id),
  fix: (board, pick) => fixChange(board, pick(lintFlow(board.flow).flatMap(({ fixes }) => fixes ?? []))),
  dismiss: ({ flow }, pick) => edited(dismiss(flow, pick(lintFlow(flow)), 'On purpose')),
  renameKey: ({ flow }, pick) => edited(renameKey(flow, pick(flow.steps.flatMap(writesOf)).key, 'renamed')),
  renameInput: ({ flow }, pick) =>
    edited(renameField(flow, undefined, pick(Object.keys(flow.inputs ?? {})), 'renamed')),
  renameMarker(board, pick) {
    const task = pick(tasks(board).filter(({ markers }) => markers));
    return edited(renameMarker(board.flow, task.id, pick(markersOf(task)), '##RENAMED##'));
  },
  label: ({ flow }, pick) =>
    edited([{ type: 'change', id: pick(flow.connections).id, place: ['label'], value: 'New' }]),
  reorder: ({ flow }, pick) =>
    edited([{ type: 'reorder', id: pick(flow.connections).id, before: pick(flow.connections).id }]),
  agent: ({ flow }, pick) => edited([{ type: 'changeAgent', id: pick(flow.agents).id, place: ['goal'], value: 'New' }]),
  note: ({ flow }) => edited([{ type: 'addNote', note: { id: `my note ${flow.notes?.length}`, text: 'New' } }]),
  restore: (_, pick) => edited([{ type: 'replaceFlow', flow: pick(EXAMPLES) }]),
};

function act(name: string, choices: number[]): void {
  const left = [...choices];
  const pick: Pick = (items) => {
    const item = items?.[(left.pop() ?? 0) % items.length];
    if (item === undefined) throw new NothingToPick();
    return item;
  };
  try {
    commit((board) => ACTIONS[name]?.(board, pick));
  } catch (error) {
    if (!(error instanceof NothingToPick)) throw error;
  }
}

it('makes every edit one undo step that redo repeats, and leaves a flow that can be stored', () => {
  const editor = useEditor.getState;
  const text = (): string => JSON.stringify(editor().flow);
  const made = new Set<string>();
  const actions = fc.array(
    fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.array(fc.nat(), { minLength: 3, maxLength: 3 })),
    { minLength: 6, maxLength: 12 },
  );
  const property = fc.property(fc.constantFrom<Flow>(emptyFlow('New'), ...EXAMPLES), actions, (flow, steps) => {
    editor().load(flow);
    const first = text();
    for (const [name, choices] of steps) {
      const before = text();
      act(name, choices);
      const after = text();
      if (after === before) continue;
      made.add(name);
      checkFlow(JSON.parse(after));
      expect(editor().problems.filter(({ rule }) => rule === 'broken-reference')).toEqual([]);
      editor().undo();
      expect(text()).toBe(before);
      editor().redo();
      expect(text()).toBe(after);
    }
    while (editor().history.past.length > 0) editor().undo();
    expect(text()).toBe(first);
  });
  fc.assert(property, { seed: 8, numRuns: 60 });
  expect([...made].sort()).toEqual(Object.keys(ACTIONS).sort());
});

it('joins a run of typing into one undo step', () => {
  const { load, apply, undo } = useEditor.getState();
  load(emptyFlow('A'));
  for (const value of ['Ab', 'Abc'])
    apply('Rename', [{ type: 'changeFlow', place: ['name'], value }], { coalesce: true });
  undo();
  expect(useEditor.getState().flow.name).toBe('A');
});

it('lets a reader change the tests and nothing else', () => {
  const { load, apply } = useEditor.getState();
  load(emptyFlow('A'), { readOnly: true });
  apply('Rename', [{ type: 'changeFlow', place: ['name'], value: 'B' }]);
  apply('Keep a test', [{ type: 'changeFlow', place: ['tests', 0], value: { name: 'One' } }]);
  expect(useEditor.getState().flow).toMatchObject({ name: 'A', tests: [{ name: 'One' }] });
  load(emptyFlow('A'), { readOnly: false });
});

it('takes proofs only for the flow that is open', () => {
  const { load, acceptProofs } = useEditor.getState();
  const proofs = { problems: [], proved: [], notProved: [], impossible: ['a'] };
  load(emptyFlow('Now'));
  acceptProofs(emptyFlow('Earlier'), proofs);
  expect(useEditor.getState().proofs).toBeUndefined();
  acceptProofs(useEditor.getState().flow, proofs);
  expect(useEditor.getState().proofs?.impossible).toEqual(['a']);
});

it('drops a proof as soon as its condition is edited, and keeps the others', () => {
  const { load, acceptProofs, apply } = useEditor.getState();
  const flow = sketch({ a: {}, b: {}, c: {} }, { 'a>b': 'false', 'a>c': 'false' });
  load(flow, { flowId: 'f', readOnly: false });
  acceptProofs(flow, proveFlow(flow));
  apply('Type', [{ type: 'change', id: 'a>b', place: ['when', 'expression'], value: 'input.go' }]);
  expect(useEditor.getState().problems.filter(({ rule }) => rule === 'never-true')).toMatchObject([{ at: 'a>c' }]);
});
