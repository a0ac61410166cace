import { type Exit, SIDES } from '@signalbox/graph';
import { Plus } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import type { Direction } from '../../../flow-ui/layout/box.ts';
import type { Card } from '../../../flow-ui/scene/cards.ts';
import { EXIT_NAMES, type Wire } from '../../../flow-ui/scene/wires.ts';
import type { Track } from '../../../flow-ui/tracks/tracks.ts';
import { useSession } from '../../../session/context.ts';
import { useCanvas } from '../../editing/canvas-handle.ts';
import { pickNext } from '../../editing/picking.ts';
import { dragEnd, drawConnection } from '../gestures/draw-connection.ts';
import './handles.css';

/** A card's ways out. A click adds the next step and a drag connects. Named ways that lead nowhere yet always show. */
export function Handles({ card, direction, awake }: { card: Card; direction: Direction; awake: boolean }): ReactNode {
  const exits = (card.exits ?? []).filter((_, at) => awake || !(card.usedExits & (1 << at)));
  const onward = direction === 'down' ? 'bottom' : 'right';
  const isFree = awake && card.leavesFreely;
  if (!isFree && exits.length === 0) return null;
  return (
    <>
      <div className="step-handles" data-side={onward}>
        {isFree && <Handle card={card} />}
        {card.exits?.map((exit) => (
          <Handle key={exit} card={card} exit={exit} hidden={!exits.includes(exit)} />
        ))}
      </div>
      {isFree && SIDES.map((side) => side !== onward && <SideHandle key={side} from={card.id} side={side} />)}
    </>
  );
}

function Handle({ card, exit, hidden }: { card: Card; exit?: Exit; hidden?: boolean }): ReactNode {
  const session = useSession();
  const canvas = useCanvas();
  const outlet = { from: card.id, exit };
  const add = (click: MouseEvent): void => {
    click.stopPropagation();
    const { right: x, top: y } = click.currentTarget.getBoundingClientRect();
    pickNext(session, outlet, canvas.screenToFlowPosition({ x, y }));
  };
  return (
    <button
      type="button"
      aria-label={`Add a step after ${card.name}${exit ? `, on ${EXIT_NAMES[exit]}` : ''}`}
      title="Click to add the next step, or drag to connect"
      className="step-handle nodrag nopan"
      data-exit={exit}
      style={hidden ? { visibility: 'hidden' } : undefined}
      onPointerDown={(press) => drawConnection(session, press, canvas, outlet)}
      onKeyDown={(event) => ['Enter', ' '].includes(event.key) && event.stopPropagation()}
      onClick={add}
    >
      <Plus aria-hidden size={12} />
      {exit && EXIT_NAMES[exit]}
    </button>
  );
}

function SideHandle({ from, side }: { from: string; side: string }): ReactNode {
  const session = useSession();
  const canvas = useCanvas();
  return (
    <span
      className="side-handle nodrag nopan"
      data-side={side}
      onPointerDown={(press) => drawConnection(session, press, canvas, { from })}
    />
  );
}

/** The grips at the ends of a selected connection. */
export function WireEnds({ wire, track }: { wire: Wire; track: Track }): ReactNode {
  const session = useSession();
  const canvas = useCanvas();
  return (['from', 'to'] as const).map((end) => {
    const { x, y } = end === 'from' ? track.start : track.end;
    return (
      <span
        key={end}
        title="Drag to another step"
        className="wire-end nopan"
        data-end={end}
        style={{ translate: `${x}px ${y}px` }}
        onPointerDown={(press) => dragEnd(session, press, canvas, wire, end)}
      />
    );
  });
}
