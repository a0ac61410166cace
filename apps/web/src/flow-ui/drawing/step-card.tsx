import { Handle, type NodeProps, Position } from '@xyflow/react';
import {
  Check,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
  Minus,
  Pencil,
  Plus,
  Sparkles,
  Square,
  X,
} from 'lucide-react';
import { memo, type ReactNode, use, useState } from 'react';
import type { Tone } from '../scene/lighting.ts';
import type { CardNode } from '../scene/use-elements.ts';
import { KindIcon } from '../steps/step-look.tsx';
import { LightBadge, TroubleBadge } from './badges.tsx';
import { CheckText } from './check-text.tsx';
import { CronText } from './cron-text.tsx';
import { DistantContext, ExtrasContext } from './extras.ts';

/** A state never shows by colour alone. */
const LAMPS: Partial<Record<Tone, { icon: LucideIcon; name: string }>> = {
  lit: { icon: Check, name: 'Ran' },
  active: { icon: LoaderCircle, name: 'Running' },
  waiting: { icon: Hourglass, name: 'Waiting' },
  stopped: { icon: Square, name: 'Stopped' },
  failed: { icon: X, name: 'Failed' },
  added: { icon: Plus, name: 'Added' },
  removed: { icon: Minus, name: 'Removed' },
  changed: { icon: Pencil, name: 'Changed' },
};

// React Flow looks for handles when it measures a card, and draws no line to a card that has none.
export const UNSEEN_HANDLES = (
  <>
    <Handle type="source" position={Position.Bottom} isConnectable={false} className="invisible" />
    <Handle type="target" position={Position.Top} isConnectable={false} className="invisible" />
  </>
);

/** Characters of a name that two lines hold, in any script. */
const SURELY_FITS = 20;

function StepCardView({
  data: { card, direction, light, trouble },
  selected,
}: Pick<NodeProps<CardNode>, 'data' | 'selected'>): ReactNode {
  const { Handles } = use(ExtrasContext);
  const distant = use(DistantContext);
  const [hovered, setHovered] = useState(false);
  if (distant) {
    return (
      <div className="step-card distant" data-tone={light?.tone} data-severity={trouble?.severity}>
        <span className="step-name">{card.name}</span>
        {UNSEEN_HANDLES}
      </div>
    );
  }
  return (
    <div
      className="step-card"
      data-tone={light?.tone}
      title={light?.hint}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      <CardFace card={card} light={light} trouble={trouble} />
      {UNSEEN_HANDLES}
      {Handles && <Handles card={card} direction={direction} awake={hovered || selected} />}
    </div>
  );
}

/** What a card says, and a frame's header too. */
export function CardFace({ card, light, trouble }: Omit<CardNode['data'], 'direction'>): ReactNode {
  const lamp = light?.tone && LAMPS[light.tone];
  return (
    <>
      <KindIcon kind={card} className="step-icon size-9 rounded-lg" />
      <div className="step-words">
        <p className="flex items-center gap-1.5">
          <span
            className="step-name flex-1 font-semibold"
            title={card.name.length > SURELY_FITS ? card.name : undefined}
          >
            {card.name}
          </span>
          {card.usesModel && (
            <span role="img" aria-label="Uses a model" title="Uses a model" className="text-model">
              <Sparkles aria-hidden size={12} />
            </span>
          )}
        </p>
        <p className="step-print truncate text-2xs text-muted">
          {[card.label !== card.name && card.label, card.subject].filter(Boolean).join(' · ')}
        </p>
        {card.detail && (
          <p className="step-print truncate text-2xs text-faint" title={card.detail}>
            {card.isClock ? (
              <CronText cron={card.detail} />
            ) : card.checksValue ? (
              <CheckText text={card.detail} />
            ) : (
              card.detail
            )}
          </p>
        )}
      </div>
      {card.tag && <span className="step-tag">{card.tag}</span>}
      {(trouble || light) && (
        <div className="step-badges">
          {light && <LightBadge light={light} />}
          {trouble && <TroubleBadge id={card.id} trouble={trouble} />}
          {lamp && (
            <span role="img" aria-label={lamp.name} className="step-lamp">
              <lamp.icon aria-hidden size={12} />
            </span>
          )}
        </div>
      )}
    </>
  );
}

// React Flow hands a node its position too, which changes at every frame of a drag and isn't drawn here.
export const StepCard = memo(StepCardView, (a, b) => a.data === b.data && a.selected === b.selected);
