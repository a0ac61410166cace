import type { Change, Flow } from '@signalbox/graph';
import { type Box, cardAt } from '../../flow-ui/layout/box.ts';
import { BoxIndex } from '../../flow-ui/layout/box-index.ts';
import { placedFlowOf } from '../../flow-ui/placement/placed-flow.ts';
import type { Light, Lighting } from '../../flow-ui/scene/lighting.ts';

const CHANGE_WORDS: Record<Change['kind'], string> = { added: 'Added', removed: 'Removed', changed: 'Changed' };

/** The newer flow with what was removed put back in, so that one canvas can show every change. */
export function withRemoved(before: Flow, after: Flow): Flow {
  const present = new Set([...after.steps, ...(after.connections ?? [])].map(({ id }) => id));
  const { shape, boxes } = placedFlowOf(after);
  const levels = new Map<string | undefined, BoxIndex>();
  for (const { step, parent } of shape.nodes.filter(({ step }) => step.position)) {
    const taken = levels.get(parent?.step.id) ?? new BoxIndex();
    levels.set(parent?.step.id, taken);
    taken.add(boxes.get(step.id) as Box);
  }
  const steps = [...after.steps];
  for (const [place, step] of before.steps.entries()) {
    if (present.has(step.id)) continue;
    // Where another step has taken its spot, the canvas finds it a free one.
    const covered = step.position && levels.get(step.parent)?.touches(cardAt(step.position));
    steps.splice(place, 0, covered ? { ...step, position: undefined } : step);
  }
  const connections = before.connections?.filter(({ id }) => !present.has(id)) ?? [];
  return { ...after, steps, connections: [...(after.connections ?? []), ...connections] };
}

export function lightingOfChanges(changes: Change[]): Lighting {
  const lights = new Map<string, Light>();
  for (const { kind, at, text } of changes) {
    if (at === undefined) continue;
    const first = lights.get(at);
    lights.set(
      at,
      first ? { ...first, hint: `${first.hint}\n${text}` } : { tone: kind, badge: CHANGE_WORDS[kind], hint: text },
    );
  }
  return { lights };
}
