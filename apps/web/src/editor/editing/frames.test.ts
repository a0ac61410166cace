import { applyEdits, emptyFlow, type Flow, isInside, type Step, type StepNode } from '@signalbox/graph';
import ELK from 'elkjs/lib/elk.bundled.js';
import { describe, expect, it } from 'vitest';
import { type Box, centreOf, grown, overlaps } from '../../flow-ui/layout/box.ts';
import { layOutWith } from '../../flow-ui/layout/elk-graph.ts';
import { FRAME, isCollapsed } from '../../flow-ui/layout/frames.ts';
import { unfolded } from '../../flow-ui/placement/folding.ts';
import { type Change, moveTo, type PlacedFlow, placedFlowOf, settled } from '../../flow-ui/placement/placed-flow.ts';
import { orderOf } from '../../flow-ui/scene/wires.ts';
import type { Entry } from '../../flow-ui/steps/toolbar-entries.ts';
import { addStep } from './add-step.ts';
import { connect } from './connect.ts';
import { fold, resize, unwrap, wrap } from './frames.ts';
import { move, moveAcross } from './move.ts';
import { copyFrom, pasteInto } from './paste.ts';
import { moveIn, moveOut } from './rehome.ts';

/** A capital letter is a For each, and `E.x` is the step `x` in it. `ab` is a connection. */
function placed(steps: string, connections = ''): PlacedFlow {
  const stepOf = (path: string) => {
    const [id = '', parent] = path.split('.').reverse();
    return { id, type: id < 'a' ? 'each' : 'task', ...(parent && { parent }) };
  };
  return placedFlowOf({
    ...emptyFlow('Frames'),
    steps: steps.split(' ').map(stepOf),
    connections: (connections.match(/\w\w/g) ?? []).map((id) => ({ id, from: id[0], to: id[1] })),
  } as Flow);
}
const then = (before: PlacedFlow, change: Change | undefined) =>
  placedFlowOf(applyEdits(before.flow, settled(before, change?.edits ?? [])));
const node = ({ shape }: PlacedFlow, id: string) => shape.node(id) as StepNode;
const box = ({ boxes }: PlacedFlow, id: string) => boxes.get(id) as Box;
const lines = ({ flow }: PlacedFlow) => flow.connections?.map(({ from, to }) => from + to).sort();
const order = ({ shape }: PlacedFlow) => orderOf(shape).map(({ from, to }) => from + to);
const entry = (type: Step['type'], name: string) => ({ id: name, label: name, hint: '', step: { type } }) as Entry;

/** Each frame holds its body under its header, and nothing covers a step beside it. */
function faultsOf(it: PlacedFlow): string[] {
  return it.shape.nodes.flatMap((one) => {
    const [{ id }, own] = [one.step, box(it, one.step.id)];
    const frame = one.parent && !isCollapsed(one.parent) && box(it, one.parent.step.id);
    const isOut =
      frame &&
      (own.x < frame.x ||
        own.y < frame.y + FRAME.header ||
        own.x + own.width > frame.x + frame.width ||
        own.y + own.height > frame.y + frame.height);
    const covered = it.shape.nodes.filter(
      (other) => other !== one && other.parent === one.parent && overlaps(grown(own, 8), box(it, other.step.id)),
    );
    return [...(isOut ? [`${id} is outside`] : []), ...covered.map(({ step }) => `${id} covers ${step.id}`)];
  });
}

const NESTED = 'a E E.x E.F F.p F.q E.y b G z';
const WIRES = 'aE ab aG Ez bz Gz xF xy';

describe('frames are laid out', () => {
  it('in a flow with no positions', () => {
    const flow = placed(NESTED, WIRES);
    expect(faultsOf(flow)).toEqual([]);
    expect(box(flow, 'z').y).toBeGreaterThan(box(flow, 'E').y + box(flow, 'E').height);
  });

  it.each(['a', 'E', 'p', 'F', 'z'])('where only %s has a position', (id) => {
    const flow = placedFlowOf(applyEdits(placed(NESTED, WIRES).flow, [moveTo(id, { x: 800, y: 800 })]));
    expect(faultsOf(flow)).toEqual([]);
    expect(box(flow, id)).toMatchObject({ x: 800, y: 800 });
  });

  it.each(['down', 'right'] as const)('by Auto Layout, %s', async (direction) => {
    const { flow, shape } = placed(NESTED, WIRES);
    const boxes = await layOutWith(new ELK(), shape, direction);
    const arranged = placedFlowOf(
      applyEdits(
        flow,
        [...boxes].map(([id, at]) => moveTo(id, at)),
      ),
    );
    expect([faultsOf(arranged), arranged.direction]).toEqual([[], direction]);
    expect(arranged.boxes).toEqual(boxes);
  });
});

it('makes room for a frame that grows, through the frames round it', () => {
  let flow = placed(NESTED, WIRES);
  for (const name of ['one', 'two', 'three'])
    flow = then(flow, addStep(flow, entry('task', name), { outlet: { from: 'q' } }));
  flow = then(flow, addStep(flow, entry('each', 'inner'), { into: 'xy' }));
  flow = then(flow, resize(flow, 'G', { x: box(flow, 'G').x + 900, y: box(flow, 'G').y + 2000 }));
  expect(faultsOf(flow)).toEqual([]);
  expect([node(flow, 'three').step.parent, node(flow, 'inner').step.parent]).toEqual(['F', 'E']);
  expect(box(flow, 'G')).toMatchObject({ height: 2000 });
});

it('moves a frame with its body, and puts it in its place among unwired steps', () => {
  const flow = placed('a E E.x E.y b');
  const moved = then(flow, move(flow, new Map([['E', { x: 0, y: 2000 }]])));
  expect([order(moved).sort(), faultsOf(moved)]).toEqual([['ab', 'bE', 'xy'], []]);
  expect(box(moved, 'E')).toMatchObject({ height: box(flow, 'E').height });
});

describe('a step that crosses an edge', () => {
  it('has its line closed behind it, and runs where it was dropped', () => {
    const flow = placed('a E E.x E.y b c', 'aE Eb bc');
    const between = { x: box(flow, 'x').x, y: box(flow, 'x').y + 72 };
    const moved = then(flow, moveAcross(flow, new Map([['b', between]]), node(flow, 'E')));
    expect([lines(moved), order(moved).sort(), faultsOf(moved)]).toEqual([['Ec', 'aE'], ['by', 'xb'], []]);
  });

  it('goes in last and comes out just after, by the keyboard', () => {
    const flow = placed('a E E.x b');
    const inside = then(flow, moveIn(flow, [node(flow, 'a')], node(flow, 'E')));
    const outside = then(inside, moveOut(inside, [node(inside, 'x')]));
    expect([order(inside).sort(), faultsOf(inside)]).toEqual([['Eb', 'xa'], []]);
    expect([order(outside).sort(), faultsOf(outside)]).toEqual([['Ex', 'xb'], []]);
  });

  it('can’t be connected across it', () => {
    const flow = placed('a E E.x');
    expect([
      connect(flow, { from: 'a' }, 'x'),
      connect(flow, { from: 'x' }, 'a'),
      connect(flow, { from: 'x' }, 'E'),
    ]).toEqual([undefined, undefined, undefined]);
  });
});

it('wraps steps, clear of one that stood among them, and unwraps them', () => {
  const flow = placed('a b c d e z', 'ab ac ad bz cz dz ze');
  const wrapped = then(flow, wrap(flow, ['b', 'd']));
  expect(faultsOf(wrapped)).toEqual([]);
  const line = placed('a b c d', 'ab bc cd');
  const round = then(line, wrap(line, ['b', 'c']));
  expect([lines(round), faultsOf(round)]).toEqual([['afor_each', 'bc', 'for_eachd'], []]);
  expect(lines(then(round, unwrap(round, 'for_each')))).toEqual(['ab', 'bc', 'cd']);
});

it.each([
  ['a E E.x E.y b', 'aE Eb'],
  ['a E E.x E.y b', 'xy'],
])('keeps the order of unwired steps that are unwrapped among wired ones: %s, %s', (steps, connections) => {
  const flow = placed(steps, connections);
  expect(lines(then(flow, unwrap(flow, 'E')))).toEqual(['ax', 'xy', 'yb']);
});

it('gives a For each in another keys of its own, so that the outer item can still be read', () => {
  const flow = placed('E E.x');
  const keys = { as: 'item_2', indexAs: 'index_2' };
  expect(node(then(flow, wrap(flow, ['x'])), 'for_each').step).toMatchObject({ parent: 'E', ...keys });
  expect(node(then(flow, addStep(flow, entry('each', 'inner'), { inside: 'E' })), 'inner').step).toMatchObject(keys);
});

it('collapses in line and closes the gap, and opens as it was', () => {
  const flow = placed('a E E.x E.F F.p b', 'aE Eb');
  const collapsed = then(flow, fold(flow, 'E'));
  expect(centreOf(box(collapsed, 'E')).x).toBe(centreOf(box(flow, 'a')).x);
  expect(box(collapsed, 'b').y - box(collapsed, 'E').y).toBe(152);
  expect(then(collapsed, fold(collapsed, 'E')).boxes).toEqual(flow.boxes);
  expect(placedFlowOf(unfolded(collapsed.flow)).boxes).toEqual(flow.boxes);
});

it('pastes a frame with its body beside the first, or into it', () => {
  const flow = placed('a E E.x E.y', 'aE xy');
  const copy = copyFrom(flow, ['E']);
  const beside = pasteInto(flow, copy);
  expect([beside?.select, faultsOf(then(flow, beside))]).toEqual([['E_2'], []]);
  const nested = then(flow, pasteInto(flow, copy, { at: box(flow, 'y'), inside: 'E' }));
  expect([isInside(node(nested, 'y_2'), node(nested, 'E')), faultsOf(nested)]).toEqual([true, []]);
});
