import { applyEdits, type Connection, emptyFlow, type Flow, type Step } from '@signalbox/graph';
import { lintFlow } from '@signalbox/lint';
import { describe, expect, it } from 'vitest';
import { fixChange } from '../../flow-ui/placement/fix.ts';
import { after, type Change, type PlacedFlow, placedFlowOf } from '../../flow-ui/placement/placed-flow.ts';
import { cardsOf } from '../../flow-ui/scene/cards.ts';
import { wiresOf } from '../../flow-ui/scene/wires.ts';
import { groupsFor } from '../../flow-ui/steps/toolbar-groups.ts';
import { addStep } from './add-step.ts';
import { connect } from './connect.ts';
import { makeEntry } from './entry.ts';
import { gapLeftBy } from './gap.ts';
import { moveInto } from './insert.ts';

function placed(
  steps: Record<string, Partial<Step>>,
  connections: Record<string, Partial<Connection>> = {},
): PlacedFlow {
  return placedFlowOf({
    ...emptyFlow('Board'),
    steps: Object.entries(steps).map(([id, step]) => ({ id, type: 'task', ...step })),
    connections: Object.entries(connections).map(([id, rest]) => ({ id, from: id[0], to: id[1], ...rest })),
  } as Flow);
}
const then = (before: PlacedFlow, change: Change | undefined) => after(before, change?.edits ?? []);
const entry = (label: string) => {
  const found = ['pipeline', 'conversation', 'policy']
    .flatMap((kind) => groupsFor([], kind))
    .flatMap((group) => group.entries)
    .find(({ id }) => id === label);
  if (!found) throw new Error(`The toolbar has no ${label}`);
  return found;
};
const CHECK = { expression: 'input.n > 1' };
const SUB = { type: 'subagent' } as const;

describe('a new connection', () => {
  it.each([
    [{ type: 'task' }, [{}, {}]],
    [{ type: 'prompt' }, [{ when: { question: '' } }, { when: { question: '' } }]],
    [{ type: 'action', tool: 'http' }, [{ when: { result: 'success' } }, { when: { result: 'failure' } }]],
    [{ type: 'condition' }, [{ exit: 'yes' }, { exit: 'no' }]],
    [{ type: 'review' }, [{ exit: 'approved' }, { exit: 'denied' }]],
  ] as [Partial<Step>, object[]][])('starts as its source %j suggests', (a, expected) => {
    const first = placed({ a, b: {}, c: {} });
    const second = then(first, connect(first, { from: 'a' }, 'b'));
    const { connections = [] } = then(second, connect(second, { from: 'a' }, 'c')).flow;
    expect(connections.map(({ when, exit }) => ({ when, exit }))).toEqual(expected);
  });

  it.each(['http', 'shop.charge'])('from an Action that calls %s to an Action starts as Success', (tool) => {
    const first = placed({ a: { type: 'action', tool }, b: { type: 'action' }, c: { type: 'action' } });
    const second = then(first, connect(first, { from: 'a' }, 'b'));
    const { connections = [] } = then(second, connect(second, { from: 'a' }, 'c')).flow;
    expect(connections.map(({ when }) => when)).toEqual([{ result: 'success' }, { result: 'success' }]);
  });

  it('from a Prompt to a search passes on every message', () => {
    const first = placed({ a: { type: 'prompt' }, b: { type: 'search' } });
    const { connections } = then(first, connect(first, { from: 'a' }, 'b')).flow;
    expect(connections).toMatchObject([{ when: { expression: "previous != ''" } }]);
  });

  it('leaves no end and enters no trigger', () => {
    const ends = placed({ t: { type: 'trigger' }, a: {}, e: { type: 'end' } });
    expect([connect(ends, { from: 'e' }, 'a'), connect(ends, { from: 'a' }, 't')]).toEqual([undefined, undefined]);
  });

  it('opens the one that two sub-agents have already, whichever way it is drawn', () => {
    expect(connect(placed({ a: SUB, b: SUB }, { ab: {} }), { from: 'b' }, 'a')).toMatchObject({
      edits: [],
      select: ['ab'],
    });
  });
});

it('gives a new route an Otherwise, and moves that one when another is drawn', () => {
  const empty = placed({ a: {} });
  const routed = then(empty, addStep(empty, entry('Agents Route')));
  const { connections } = then(routed, connect(routed, { from: 'route', exit: 'otherwise' }, 'a')).flow;
  expect(routed.flow.connections).toMatchObject([{ exit: 'otherwise', to: 'no_match' }]);
  expect(connections).toMatchObject([{ exit: 'otherwise', to: 'a' }]);
});

it('keeps the condition on the way into an inserted step, and on the way across once that is deleted', () => {
  const line = placed({ a: {}, b: {} }, { ab: { when: CHECK } });
  const longer = then(line, addStep(line, entry('Join'), { into: 'ab' }));
  expect(longer.flow.connections).toEqual([
    { id: 'ab', from: 'a', to: 'join', when: CHECK },
    { id: 'join_to_b', from: 'join', to: 'b' },
  ]);
  const closing = gapLeftBy(longer, 'join')?.edits(longer) ?? [];
  expect(applyEdits(longer.flow, [{ type: 'remove', ids: ['join'] }, ...closing]).connections).toEqual(
    line.flow.connections,
  );
});

it('makes room for a step that a fix puts between others', () => {
  const mixed = placed(
    { s: {}, a: {}, b: {}, m: {} },
    { sa: {}, sb: {}, am: { when: CHECK }, bm: { when: { expression: 'input.n < 0' } } },
  );
  const fixes = lintFlow(mixed.flow).find(({ rule }) => rule === 'mixed-conditions')?.fixes ?? [];
  expect(fixes).toHaveLength(2);
  for (const fix of fixes) {
    const { flow, boxes } = then(mixed, fixChange(mixed, fix));
    const depthOf = (id: string) => boxes.get(id)?.y ?? Number.NaN;
    for (const { from, to } of flow.connections ?? []) expect(depthOf(to)).toBeGreaterThan(depthOf(from));
  }
});

describe('a team', () => {
  const entries = ({ flow, shape }: PlacedFlow) =>
    cardsOf(flow, shape)
      .filter(({ tag }) => tag === 'Entry')
      .map(({ id }) => id);

  it.each([
    ['first in the flow', placed({ a: SUB, b: SUB }, { ab: {} })],
    ['behind a trigger', placed({ t: { type: 'trigger' }, a: SUB, b: SUB }, { ta: {}, ab: {} })],
  ])('has its entry changed, %s', (_, team) => {
    expect([entries(team), entries(then(team, makeEntry(team, 'b')))]).toEqual([['a'], ['b']]);
  });

  it('shows each allowed hand-off as a head at the sub-agent that receives it', () => {
    const { flow, shape } = placed(
      { a: SUB, b: SUB, c: SUB },
      { ab: { routing: { transfer: true, delegateBack: true } }, ac: {} },
    );
    expect(wiresOf(flow, shape)).toMatchObject([
      { startHeads: ['delegate'], endHeads: ['transfer'] },
      { look: 'unrouted', startHeads: [], endHeads: [] },
    ]);
  });
});

describe('in a conversation', () => {
  it('the first Prompt brings an agent, and later ones keep the latest voice', () => {
    const empty = placed({});
    const first = then(empty, addStep(empty, entry('Start Call')));
    const crowded = then(first, addStep(first, entry('Sub-agent')));
    const { flow } = then(crowded, addStep(crowded, entry('Prompt')));
    expect(flow.steps.filter(({ type }) => type === 'prompt')).toMatchObject(Array(2).fill({ agent: 'assistant' }));
    expect(lintFlow(flow).map(({ rule }) => rule)).not.toContain('no-agent');
  });

  it('a new connection is decided before the fallback', () => {
    const talk = placed({ a: { type: 'prompt' }, b: {}, c: {} }, { ab: { fallback: true } });
    const { connections } = then(talk, connect(talk, { from: 'a' }, 'c')).flow;
    expect(connections).toMatchObject([{ to: 'c' }, { to: 'b' }]);
  });
});

describe('a connected step that is dropped on a connection', () => {
  const dropped = (before: PlacedFlow) => {
    const { edits, lost } = moveInto(before, 'cd', 'x');
    const lines = after(before, edits).flow.connections?.map(({ from, to, when }) => from + to + (when ? '?' : ''));
    return { lines: lines?.sort(), lost };
  };
  const steps = { a: {}, x: {}, b: {}, c: {}, d: {} };

  it('closes the gap in its line, and the way in keeps its condition', () => {
    const line = placed(steps, { ax: { when: CHECK }, xb: {}, bc: {}, cd: {} });
    expect(dropped(line)).toEqual({ lines: ['ab?', 'bc', 'cx', 'xd'], lost: 0 });
  });

  it('leaves a fork behind, and counts the conditions that go with it', () => {
    const fork = placed(steps, { ax: {}, xb: { when: CHECK }, xc: {}, cd: {} });
    expect(dropped(fork)).toEqual({ lines: ['cx', 'xd'], lost: 1 });
  });
});

it('hands the start to the next step when the first is moved further down', () => {
  const line = placed({ a: {}, c: {}, b: {} }, { ab: {}, bc: {} });
  const { shape } = after(line, moveInto(line, 'bc', 'a').edits);
  expect(shape.starts.map(({ step }) => step.id)).toEqual(['b']);
  expect(shape.nodes.filter(({ reachable }) => !reachable)).toEqual([]);
});
