import { copyOf, type Flow, LIMITS, type Position, paste } from '@signalbox/graph';
import { AXES, type Box, boundsOf, cardAt, grown, onGrid } from '../../flow-ui/layout/box.ts';
import { BoxIndex } from '../../flow-ui/layout/box-index.ts';
import { type Change, type PlacedFlow, placedFlowOf } from '../../flow-ui/placement/placed-flow.ts';
import { noteBox } from '../../flow-ui/scene/bounds.ts';
import { toast } from '../../ui/toast.ts';

/** The chosen steps and notes, each with the position that it is drawn at. */
export function copyFrom({ flow, positions }: PlacedFlow, ids: string[]): Flow {
  const copy = copyOf(flow, ids);
  return { ...copy, steps: copy.steps.map((step) => ({ ...step, position: positions.get(step.id) })) };
}

/** Puts a copy with its corner `at` a point or, with none, where it was. Either way it gives way to what is there. */
export function pasteInto(placed: PlacedFlow, copy: Flow, at?: Position): Change | undefined {
  if (placed.flow.steps.length + copy.steps.length > LIMITS.steps) {
    toast.error(`A flow holds at most ${LIMITS.steps.toLocaleString('en')} steps.`);
    return undefined;
  }
  const boxes = boxesOf(placedFlowOf(copy));
  const bounds = boundsOf([...boxes.values()]);
  const shift = at ? onGrid({ x: at.x - bounds.x, y: at.y - bounds.y }) : { x: 0, y: 0 };
  const shifted = (box: Box): Box => ({ ...box, x: box.x + shift.x, y: box.y + shift.y });
  const taken = new BoxIndex([...boxesOf(placed).values()]);
  while ([...boxes.values()].some((box) => taken.touches(grown(shifted(box), 16))))
    shift[AXES[placed.direction][1]] += 48;
  const withPosition = <Item extends { id: string }>(item: Item): Item => {
    const { x, y } = shifted(boxes.get(item.id) ?? bounds);
    return { ...item, position: { x, y } };
  };
  const { edits, ids } = paste(placed.flow, {
    ...copy,
    steps: copy.steps.map(withPosition),
    notes: copy.notes?.map(withPosition),
  });
  return { name: 'Paste', edits, select: ids };
}

function boxesOf({ flow, positions }: PlacedFlow): Map<string, Box> {
  return new Map([
    ...(flow.notes ?? []).map((note): [string, Box] => [note.id, noteBox(note)]),
    ...[...positions].map(([id, position]): [string, Box] => [id, cardAt(position)]),
  ]);
}
