import {
  copyOf,
  type Flow,
  fitsInBody,
  LIMITS,
  type Position,
  paste,
  type Step,
  type StepNode,
} from '@signalbox/graph';
import { AXES, type Box, boundsOf, grown, onGrid } from '../../flow-ui/layout/box.ts';
import { BoxIndex } from '../../flow-ui/layout/box-index.ts';
import { boxesOfSteps, stepsIn } from '../../flow-ui/layout/frames.ts';
import { type Change, type PlacedFlow, placedFlowOf } from '../../flow-ui/placement/placed-flow.ts';
import { noteBox } from '../../flow-ui/scene/bounds.ts';
import { toast } from '../../ui/toast.ts';

/** The chosen steps and notes, each with the position that it is drawn at. */
export function copyFrom({ flow, boxes }: PlacedFlow, ids: string[]): Flow {
  const copy = copyOf(flow, ids);
  const positioned = (step: Step): Step => {
    const { x, y } = boxes.get(step.id) as Box;
    return { ...step, position: { x, y } };
  };
  return { ...copy, steps: copy.steps.map(positioned) };
}

interface Destination {
  /** For its corner. Without it, the copy goes where it was. Either way it gives way to what is there. */
  at?: Position;
  /** The id of the For each that it goes into. */
  inside?: string;
}

export function pasteInto(placed: PlacedFlow, copy: Flow, { at, inside }: Destination = {}): Change | undefined {
  if (placed.flow.steps.length + copy.steps.length > LIMITS.steps) {
    toast.error(`A flow holds at most ${LIMITS.steps.toLocaleString('en')} steps.`);
    return undefined;
  }
  const copied = placedFlowOf(copy);
  const each = inside !== undefined && copy.steps.every(fitsInBody) ? placed.shape.node(inside) : undefined;
  const boxes = new Map([
    ...copied.boxes,
    ...(copy.notes ?? []).map((note): [string, Box] => [note.id, noteBox(note)]),
  ]);
  const outermost = outlineOf(copied);
  const bounds = boundsOf(outermost);
  const shift = at ? onGrid({ x: at.x - bounds.x, y: at.y - bounds.y }) : { x: 0, y: 0 };
  const shifted = (box: Box): Box => ({ ...box, x: box.x + shift.x, y: box.y + shift.y });
  const taken = new BoxIndex(outlineOf(placed, each));
  while (outermost.some((box) => taken.touches(grown(shifted(box), 16)))) shift[AXES[placed.direction][1]] += 48;
  const withPosition = <Item extends { id: string }>(item: Item): Item => {
    const { x, y } = shifted(boxes.get(item.id) ?? bounds);
    return { ...item, position: { x, y } };
  };
  const { edits, ids } = paste(
    placed.flow,
    {
      ...copy,
      steps: copy.steps.map(withPosition),
      notes: copy.notes?.map(withPosition),
    },
    each?.step.id,
  );
  // A frame stands for its body, so that a lone one opens its panel.
  const inner = new Set(
    edits.flatMap((edit) => (edit.type === 'addStep' && edit.step.parent !== each?.step.id ? edit.step.id : [])),
  );
  return { name: 'Paste', edits, select: ids.filter((id) => !inner.has(id)) };
}

/** The notes, and the steps that stand in a For each or at the top. */
function outlineOf({ flow, shape, boxes }: PlacedFlow, each?: StepNode): Box[] {
  return [...(flow.notes ?? []).map(noteBox), ...boxesOfSteps(stepsIn(shape, each), boxes)];
}
