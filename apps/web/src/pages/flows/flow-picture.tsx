import { type Flow, FlowShape, type Link, type Position, type StepNode, usesModel } from '@signalbox/graph';
import { type ReactNode, useMemo } from 'react';

const CARD = { width: 30, height: 12 };
const PITCH = { x: 48, y: 22 };
const SMALLEST = { width: 260, height: 110 };

/** Puts each step one column after the furthest that leads to it, and centres the columns. */
function placesOf(shape: FlowShape): Map<StepNode, Position> {
  const depths = new Map<StepNode, number>();
  const columns: StepNode[][] = [];
  for (const node of shape.ranked) {
    const depth = Math.max(-1, ...node.incoming.map(({ from }) => depths.get(from) ?? -1)) + 1;
    depths.set(node, depth);
    columns[depth] = [...(columns[depth] ?? []), node];
  }
  const centred = (index: number, count: number): number => index - (count - 1) / 2;
  return new Map(
    columns.flatMap((column, depth) =>
      column.map((node, row) => [
        node,
        { x: centred(depth, columns.length) * PITCH.x, y: centred(row, column.length) * PITCH.y },
      ]),
    ),
  );
}

function curve(from: Position, to: Position): string {
  if (to.x <= from.x) return `M${from.x} ${from.y} C${from.x} ${from.y + 28} ${to.x} ${to.y + 28} ${to.x} ${to.y}`;
  const middle = (from.x + to.x) / 2;
  return `M${from.x + CARD.width / 2} ${from.y} C${middle} ${from.y} ${middle} ${to.y} ${to.x - CARD.width / 2} ${to.y}`;
}

/** A flow's outline as a track diagram. Steps that use a model are tinted. */
export function FlowPicture({ flow }: { flow: Flow }): ReactNode {
  const places = useMemo(() => placesOf(new FlowShape(flow)), [flow]);
  const all = [...places.values()];
  const width = Math.max(SMALLEST.width, ...all.map(({ x }) => 2 * (x + PITCH.x)));
  const height = Math.max(SMALLEST.height, ...all.map(({ y }) => 2 * (y + PITCH.y)));
  const track = ({ from, to }: Link): string => curve(places.get(from) as Position, places.get(to) as Position);
  const tracks = new Set([...places.keys()].flatMap((node) => node.outgoing.map(track)));
  return (
    <svg
      aria-hidden="true"
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      className="h-28 w-full bg-sunken"
    >
      <path d={[...tracks].join(' ')} className="fill-none stroke-wire" />
      {[...places].map(([{ step }, { x, y }]) => (
        <rect
          key={step.id}
          x={x - CARD.width / 2}
          y={y - CARD.height / 2}
          {...CARD}
          rx={3.5}
          className={usesModel(step) ? 'fill-model-soft stroke-model' : 'fill-surface stroke-wire'}
        />
      ))}
    </svg>
  );
}
