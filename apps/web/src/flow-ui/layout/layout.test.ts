import { FlowShape } from '@signalbox/graph';
import ELK from 'elkjs/lib/elk.bundled.js';
import { describe, expect, it } from 'vitest';
import { spanOf } from '../scene/use-scene.ts';
import { wiresOf } from '../scene/wires.ts';
import { EXAMPLES } from '../testing/examples.ts';
import { legsOf } from '../tracks/course.ts';
import { layLevels } from '../tracks/levels.ts';
import { layTracks } from '../tracks/tracks.ts';
import { AXES, type Boxes, cardAt, type Direction, grown, overlaps, spanning } from './box.ts';
import { layOutWith } from './elk-graph.ts';
import { framesOf } from './frames.ts';
import { boxesOf, directionOf } from './positions.ts';

const elk = new ELK();
const LAYOUTS: [string, Direction, (shape: FlowShape) => Boxes | Promise<Boxes>][] = [
  ['as it opens', 'down', boxesOf],
  ['laid out downward', 'down', (shape) => layOutWith(elk, shape, 'down')],
  ['laid out sideways', 'right', (shape) => layOutWith(elk, shape, 'right')],
];

describe.each(LAYOUTS)('%s', (_, direction, place) => {
  it.each(EXAMPLES)('$name starts first, and no line or label covers a step', async (example) => {
    const flow = { ...example, steps: example.steps.map(({ position: _, ...step }) => step) };
    const shape = new FlowShape(flow);
    const boxes = await place(shape);
    const [along] = AXES[direction];
    expect(directionOf(shape, boxes)).toBe(direction);
    expect(boxes.get(shape.starts[0]?.step.id ?? '')?.[along]).toBe(
      Math.min(...[...boxes.values()].map((it) => it[along])),
    );

    const covered = [...layLevels(wiresOf(flow, shape).map(spanOf), boxes, framesOf(shape), direction)].flatMap(
      ([line, { corners, label }]) => {
        const parts = [...legsOf(corners).map(([a, b]) => spanning(a, b)), ...(label ? [label] : [])];
        return [...boxes]
          .filter(([id, box]) => !shape.node(id)?.body && parts.some((part) => overlaps(part, grown(box, -1))))
          .map(([id]) => `${line} covers ${id}`);
      },
    );
    expect(covered).toEqual([]);
  });
});

it('meets a card at the sides that a connection is pinned to', () => {
  const boxes = new Map([
    ['a', cardAt({ x: 0, y: 0 })],
    ['b', cardAt({ x: 0, y: 200 })],
  ]);
  const span = { id: 'ab', from: 'a', to: 'b', goesRound: false, labelWidth: 0 };
  expect(layTracks([span], boxes, 'down').get('ab')).toMatchObject({ start: { side: 'bottom' }, end: { side: 'top' } });
  const pinned = layTracks([{ ...span, fromSide: 'right', toSide: 'left' }], boxes, 'down');
  expect(pinned.get('ab')).toMatchObject({ start: { x: 240, y: 36 }, end: { x: 0, y: 236 } });
});

it('draws a step beside another that has the very same position', () => {
  const position = { x: 0, y: 304 };
  const steps = ['mine', 'theirs'].map((id) => ({ id, type: 'end' as const, position }));
  const [mine, theirs] = boxesOf(new FlowShape({ formatVersion: 1, name: 'Both', steps })).values();
  expect(mine).toMatchObject(position);
  expect(theirs.y).toBe(position.y);
  expect(overlaps(mine, theirs)).toBe(false);
});
