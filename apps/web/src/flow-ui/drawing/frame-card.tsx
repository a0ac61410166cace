import type { NodeProps } from '@xyflow/react';
import { memo, type ReactNode, use, useState } from 'react';
import type { Light } from '../scene/lighting.ts';
import type { CardNode } from '../scene/use-elements.ts';
import { DistantContext, ExtrasContext } from './extras.ts';
import { useMotion } from './motion.ts';
import { CardFace, UNSEEN_HANDLES } from './step-card.tsx';

/** A For each. Only its header and its edge take the pointer, so that the canvas inside it works as it does outside. */
function FrameCardView({ data, selected }: Pick<NodeProps<CardNode>, 'data' | 'selected'>): ReactNode {
  const { card, direction, light, trouble } = data;
  const { Handles, FrameControls } = use(ExtrasContext);
  const distant = use(DistantContext);
  const receives = useMotion(({ into }) => into === card.id);
  const [hovered, setHovered] = useState(false);
  return (
    <div
      className="step-frame"
      data-frame={card.frame}
      data-tone={light?.tone}
      data-receives={receives || undefined}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      <svg aria-hidden className="frame-edge">
        <rect width="100%" height="100%" />
      </svg>
      <div className="step-card" data-tone={light?.tone} title={light?.hint}>
        <CardFace card={card} light={light} trouble={trouble} />
        {light?.done !== undefined && <FrameProgress light={light} />}
      </div>
      {UNSEEN_HANDLES}
      {FrameControls && !distant && <FrameControls card={card} />}
      {Handles && !distant && <Handles card={card} direction={direction} awake={hovered || selected} />}
    </div>
  );
}

/** The badge says the same in words. */
function FrameProgress({ light: { done = 0, failed = 0 } }: { light: Light }): ReactNode {
  return (
    <div aria-hidden className="frame-progress">
      <span className="bg-passed" style={{ width: `${(done - failed) * 100}%` }} />
      {failed > 0 && <span className="min-w-1 bg-failed" style={{ width: `${failed * 100}%` }} />}
    </div>
  );
}

export const FrameCard = memo(FrameCardView, (a, b) => a.data === b.data && a.selected === b.selected);
