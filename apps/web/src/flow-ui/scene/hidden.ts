import type { FlowShape } from '@signalbox/graph';
import { hiderOf, isCollapsed } from '../layout/frames.ts';
import type { Lighting, Tone } from './lighting.ts';

/** The collapsed frame that stands for each step and connection inside it, by their ids. */
export type Hidden = ReadonlyMap<string, string>;

const NONE: Hidden = new Map();

export function hiddenIn(shape: FlowShape): Hidden {
  if (!shape.nodes.some(isCollapsed)) return NONE;
  const hidden = new Map<string, string>();
  for (const node of shape.nodes) {
    const hider = hiderOf(node);
    if (hider) hidden.set(node.step.id, hider.step.id);
  }
  for (const { id, from, to } of shape.flow.connections ?? []) {
    const hider = hidden.get(from) ?? hidden.get(to);
    if (hider !== undefined) hidden.set(id, hider).set(`${id}.back`, hider);
  }
  return hidden;
}

const CALLS_FOR_A_LOOK = new Set<Tone | undefined>(['warning', 'marked', 'waiting']);

/** A collapsed frame that has no light of its own takes on one that points at something inside it. */
export function showingThrough(lighting: Lighting, hidden: Hidden): Lighting {
  if (hidden.size === 0) return lighting;
  const lights = new Map(lighting.lights);
  for (const [id, frame] of hidden) {
    const { tone, hint } = lighting.lights.get(id) ?? {};
    if (CALLS_FOR_A_LOOK.has(tone) && !lights.get(frame)?.tone)
      lights.set(frame, { tone, hint: hint && `Inside: ${hint}`, ...lights.get(frame) });
  }
  return { ...lighting, lights };
}
