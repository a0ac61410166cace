import type { Edit, Position } from '@signalbox/graph';
import type { Fix } from '@signalbox/lint';
import type { FlowSession } from '../../session/session.ts';
import { AXES, cardAt, PITCH, stepFrom } from '../layout/box.ts';
import { BoxIndex } from '../layout/box-index.ts';
import { freeSpot } from '../layout/positions.ts';
import { after, type Change, commit, moveTo, type PlacedFlow } from './placed-flow.ts';

export function applyFix(session: FlowSession, fix: Fix): void {
  commit(session, (placed) => fixChange(placed, fix));
}

/** A fix knows nothing of where steps are, so each one that it adds is given a place here, and room. */
export function fixChange(placed: PlacedFlow, { label, edits }: Fix): Change {
  const { shape } = after(placed, edits);
  const { direction } = placed;
  const [along, across] = AXES[direction];
  const positions = new Map(placed.positions);
  for (const { step, incoming, outgoing } of shape.ranked.filter(({ step }) => !positions.has(step.id))) {
    const sources = incoming.flatMap(({ from, loopsBack }) => (loopsBack ? [] : (positions.get(from.step.id) ?? [])));
    const [source] = sources.sort((a, b) => b[along] - a[along]);
    if (!source) continue;
    const wanted: Position = stepFrom(source, direction, 1);
    const targets = outgoing
      .flatMap(({ to }) => positions.get(to.step.id) ?? [])
      .filter((it) => it[along] > source[along]);
    const [target] = targets.sort((a, b) => a[along] - b[along]);
    if (target && sources.length > 1) wanted[across] = target[across];
    const lacking = target ? wanted[along] + PITCH[direction].onward - target[along] : 0;
    for (const [id, position] of positions) {
      if (target && lacking > 0 && position[along] >= target[along])
        positions.set(id, { ...position, [along]: position[along] + lacking });
    }
    positions.set(step.id, freeSpot(wanted, direction, new BoxIndex([...positions.values()].map(cardAt))));
  }
  const moves = [...positions].flatMap(([id, position]): Edit[] =>
    position === placed.positions.get(id) ? [] : [moveTo(id, position)],
  );
  return { name: label, edits: [...edits, ...moves] };
}
