import { type Flow, FlowShape, type Link, type StepNode, usesModel } from '@signalbox/graph';
import { type ReactNode, useMemo } from 'react';

/** A step by its middle, which is relative to that of the picture or frame that it is in. */
interface Spot {
  node: StepNode;
  x: number;
  y: number;
  width: number;
  height: number;
  body: Spot[];
}

const CARD = { width: 30, height: 12 };
const GAP = { x: 18, y: 10 };
const FRAME_MARGIN = 7;
const SMALLEST = { width: 260, height: 110 };

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Puts each step one column after the furthest that leads to it, and centres the columns. */
function arranged(nodes: StepNode[]): { spots: Spot[]; width: number; height: number } {
  const depths = new Map<StepNode, number>();
  const columns: Spot[][] = [];
  for (const node of nodes.toSorted((a, b) => a.rank - b.rank)) {
    const depth = Math.max(-1, ...node.incoming.map(({ from }) => depths.get(from) ?? -1)) + 1;
    depths.set(node, depth);
    columns[depth] = [...(columns[depth] ?? []), spotFor(node)];
  }
  const widths = columns.map((column) => Math.max(...column.map(({ width }) => width)) + GAP.x);
  const heights = columns.map((column) => column.map(({ height }) => height + GAP.y));
  const middleOf = (lengths: number[], at: number): number =>
    (sum(lengths.slice(0, at)) - sum(lengths.slice(at + 1))) / 2;
  return {
    spots: columns.flatMap((column, depth) =>
      column.map((spot, row) => ({ ...spot, x: middleOf(widths, depth), y: middleOf(heights[depth] ?? [], row) })),
    ),
    width: sum(widths) - GAP.x,
    height: Math.max(0, ...heights.map(sum)) - GAP.y,
  };
}

function spotFor(node: StepNode): Spot {
  if (!node.body?.nodes.length) return { node, x: 0, y: 0, ...CARD, body: [] };
  const { spots, width, height } = arranged(node.body.nodes);
  return { node, x: 0, y: 0, width: width + 2 * FRAME_MARGIN, height: height + 2 * FRAME_MARGIN, body: spots };
}

function flattened(spots: Spot[], x = 0, y = 0): Spot[] {
  return spots.flatMap((spot) => [
    { ...spot, x: spot.x + x, y: spot.y + y },
    ...flattened(spot.body, spot.x + x, spot.y + y),
  ]);
}

function curve(from: Spot, to: Spot): string {
  if (to.x <= from.x) return `M${from.x} ${from.y} C${from.x} ${from.y + 28} ${to.x} ${to.y + 28} ${to.x} ${to.y}`;
  const [start, end] = [from.x + from.width / 2, to.x - to.width / 2];
  return `M${start} ${from.y} C${(start + end) / 2} ${from.y} ${(start + end) / 2} ${to.y} ${end} ${to.y}`;
}

function classOf({ step, body }: StepNode): string {
  if (body) return 'fill-accent/5 stroke-accent/60';
  return usesModel(step) ? 'fill-model-soft stroke-model' : 'fill-surface stroke-wire';
}

/** A flow's outline as a track diagram. Steps that use a model are tinted, and a For each is a frame round its own. */
export function FlowPicture({ flow }: { flow: Flow }): ReactNode {
  const whole = useMemo(() => arranged(new FlowShape(flow).top), [flow]);
  const spots = new Map(flattened(whole.spots).map((spot) => [spot.node, spot]));
  const width = Math.max(SMALLEST.width, whole.width + 66);
  const height = Math.max(SMALLEST.height, whole.height + 32);
  const track = ({ from, to }: Link): string => curve(spots.get(from) as Spot, spots.get(to) as Spot);
  const tracks = new Set([...spots.keys()].flatMap((node) => node.outgoing.map(track)));
  return (
    <svg
      aria-hidden="true"
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      className="h-28 w-full bg-sunken"
    >
      <path d={[...tracks].join(' ')} className="fill-none stroke-wire" />
      {[...spots].map(([node, spot]) => (
        <rect
          key={node.step.id}
          x={spot.x - spot.width / 2}
          y={spot.y - spot.height / 2}
          width={spot.width}
          height={spot.height}
          rx={3.5}
          className={classOf(node)}
        />
      ))}
    </svg>
  );
}
