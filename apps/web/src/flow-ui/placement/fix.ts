import type { Fix } from '@signalbox/lint';
import type { FlowSession } from '../../session/session.ts';
import { AXES, endOf, GAP, stepFrom } from '../layout/box.ts';
import { BoxIndex } from '../layout/box-index.ts';
import { boxesOfSteps, shiftSteps, stepsIn } from '../layout/frames.ts';
import { freeSpot } from '../layout/positions.ts';
import { after, type Change, commit, movesTo, type PlacedFlow } from './placed-flow.ts';

export function applyFix(session: FlowSession, fix: Fix): void {
  commit(session, (placed) => fixChange(placed, fix));
}

/** A fix knows nothing of where steps are, so each one that it adds is given a place here, and room. */
export function fixChange(placed: PlacedFlow, { label, edits }: Fix): Change {
  const { shape } = after(placed, edits);
  const { direction } = placed;
  const [along, across] = AXES[direction];
  const boxes = new Map(placed.boxes);
  for (const { step, parent, incoming, outgoing } of shape.ranked.filter(({ step }) => !boxes.has(step.id))) {
    const sources = incoming.flatMap(({ from, loopsBack }) => (loopsBack ? [] : (boxes.get(from.step.id) ?? [])));
    const [source] = sources.sort((a, b) => endOf(b, along) - endOf(a, along));
    if (!source) continue;
    const wanted = stepFrom(source, direction, 1);
    const targets = outgoing.flatMap(({ to }) => boxes.get(to.step.id) ?? []).filter((it) => it[along] > source[along]);
    const [target] = targets.sort((a, b) => a[along] - b[along]);
    if (target && sources.length > 1) wanted[across] = stepFrom(target, direction, 0)[across];
    const lacking = target ? endOf(wanted, along) + GAP[direction].onward - target[along] : 0;
    const level = stepsIn(shape, parent);
    if (target && lacking > 0) {
      const beyond = level.filter((node) => (boxes.get(node.step.id) ?? source)[along] >= target[along]);
      shiftSteps(boxes, beyond, { x: 0, y: 0, [along]: lacking });
    }
    boxes.set(step.id, freeSpot(wanted, direction, new BoxIndex(boxesOfSteps(level, boxes))));
  }
  return { name: label, edits: [...edits, ...movesTo(placed, boxes)] };
}
