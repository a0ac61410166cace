import type { Note, Position, Step } from '@signalbox/graph';

/** What the editor draws, each with a little room round it. */
const CARD = { width: 256, height: 96 };
const NOTE = { width: 256, height: 160 };
const FRAME = { above: 104, around: 32 };

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** Of all that moves with it. */
  positions: Position[];
}

/** Moves down whatever would lie on something else. Some of Dify's nodes are far smaller than a card, such as a body's start. */
export function moveApart(steps: Step[], notes: Note[]): void {
  const bodyOf = (id: string | undefined): Box[] => steps.filter(({ parent }) => parent === id).flatMap(boxOfStep);
  const parents = new Set(steps.map(({ parent }) => parent));
  function boxOfStep({ id, position }: Step): Box[] {
    const own = boxAt(position, CARD);
    const body = parents.has(id) ? stacked(bodyOf(id)) : [];
    return body.length > 0 ? [around([...own, ...body.map(framed)])] : own;
  }
  stacked([...bodyOf(undefined), ...notes.flatMap(({ position }) => boxAt(position, NOTE))]);
}

function boxAt(position: Position | undefined, { width, height }: typeof CARD): Box[] {
  if (!position) return [];
  const { x, y } = position;
  return [{ left: x, top: y, right: x + width, bottom: y + height, positions: [position] }];
}

function framed({ left, top, right, bottom, positions }: Box): Box {
  const { above, around } = FRAME;
  return { left: left - around, top: top - above, right: right + around, bottom: bottom + around, positions };
}

function around(boxes: Box[]): Box {
  return {
    left: Math.min(...boxes.map(({ left }) => left)),
    top: Math.min(...boxes.map(({ top }) => top)),
    right: Math.max(...boxes.map(({ right }) => right)),
    bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
    positions: boxes.flatMap(({ positions }) => positions),
  };
}

/** From the top down, each goes under those before it in its column. */
function stacked(boxes: Box[]): Box[] {
  const placed: Box[] = [];
  for (const box of boxes.toSorted((a, b) => a.top - b.top)) {
    const by = placed.reduce(
      (most, { left, right, bottom }) =>
        left < box.right && box.left < right ? Math.max(most, bottom - box.top) : most,
      0,
    );
    for (const position of box.positions) position.y += by;
    placed.push({ ...box, top: box.top + by, bottom: box.bottom + by });
  }
  return placed;
}
