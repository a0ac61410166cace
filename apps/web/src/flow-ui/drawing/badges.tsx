import { type ReactNode, use } from 'react';
import { SEVERITIES } from '../problems/severities.ts';
import type { Light } from '../scene/lighting.ts';
import type { Trouble } from '../scene/use-elements.ts';
import { ExtrasContext } from './extras.ts';

export function TroubleBadge({
  id,
  trouble: { severity, count, message },
}: {
  id: string;
  trouble: Trouble;
}): ReactNode {
  const { onTroubleClick } = use(ExtrasContext);
  const { icon: Icon, name } = SEVERITIES[severity];
  return (
    <button
      type="button"
      tabIndex={-1}
      title={message}
      aria-label={count > 1 ? `${name}: ${message} ${count} problems here.` : `${name}: ${message}`}
      data-severity={severity}
      className="canvas-badge nodrag"
      onClick={(event) => {
        event.stopPropagation();
        onTroubleClick?.(id);
      }}
    >
      <Icon aria-hidden size={12} />
      {count > 1 && count}
    </button>
  );
}

const PINS = {
  on: { text: 'Pinned', hint: 'Previews take its pinned result', tone: 'accent' },
  off: { text: 'Pin off', hint: '“Use pins” is off', tone: 'muted' },
  misfit: { text: 'Pin doesn’t fit', hint: 'Edit or remove the pin, under Data', tone: 'undecided' },
};

export function LightBadge({ light }: { light: Light }): ReactNode {
  const pin = light.pin && PINS[light.pin];
  return (
    <>
      {pin && (
        <span title={pin.hint} className="canvas-badge" style={{ color: `var(--color-${pin.tone})` }}>
          {pin.text}
        </span>
      )}
      <OwnBadge light={light} />
    </>
  );
}

function OwnBadge({ light: { badge, hint, onBadgeClick } }: { light: Light }): ReactNode {
  if (!badge) return hint && <span className="sr-only">{hint}</span>;
  if (!onBadgeClick)
    return (
      <span title={hint} className="canvas-badge">
        {badge}
      </span>
    );
  return (
    <button
      type="button"
      title={hint}
      aria-label={hint}
      className="canvas-badge nodrag"
      onClick={(event) => {
        event.stopPropagation();
        onBadgeClick();
      }}
    >
      {badge}
    </button>
  );
}
