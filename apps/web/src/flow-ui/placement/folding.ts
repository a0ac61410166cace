import { applyEdits, type Edit, type Flow, type StepNode } from '@signalbox/graph';
import { AXES, type Box, centreOf, onGrid } from '../layout/box.ts';
import { innermostFirst, isCollapsed, shiftSteps, stepsIn } from '../layout/frames.ts';
import { closeUp } from '../layout/room.ts';
import { after, movesTo, type PlacedFlow, placedFlowOf, settled } from './placed-flow.ts';

/** Collapses a frame to a card, or opens it. Either way its middle stays in line with the steps before and after it. */
export function foldEdits(placed: PlacedFlow, each: StepNode): Edit[] {
  const { id } = each.step;
  const collapses = !isCollapsed(each);
  const fold: Edit = { type: 'change', id, place: ['frame', 'collapsed'], value: collapses || undefined };
  const folded = after(placed, [fold]);
  const [before, now] = [placed, folded].map(({ boxes }) => boxes.get(id)) as [Box, Box];
  const [along, across] = AXES[placed.direction];
  const shift = {
    x: 0,
    y: 0,
    [along]: before[along] - now[along],
    [across]: centreOf(before)[across] - centreOf(now)[across],
  };
  const boxes = new Map(folded.boxes);
  shiftSteps(boxes, [each], onGrid(shift));
  const others = stepsIn(placed.shape, each.parent).filter((node) => node !== each);
  if (collapses) closeUp(boxes, others, before, boxes.get(id) as Box, placed.direction);
  return [fold, ...movesTo(folded, boxes)];
}

/** The flow with every frame open, for those who can only look at it, and so could open none. */
export function unfolded(flow: Flow): Flow {
  if (!flow.steps.some((step) => 'frame' in step)) return flow;
  return innermostFirst(placedFlowOf(flow).shape)
    .filter(isCollapsed)
    .reduceRight((open, { step }) => {
      const placed = placedFlowOf(open);
      return applyEdits(open, settled(placed, foldEdits(placed, placed.shape.node(step.id) as StepNode)));
    }, flow);
}
