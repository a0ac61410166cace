import type { Position } from '@signalbox/graph';
import { useViewportStore, ViewportPortal } from '@xyflow/react';
import { memo, type ReactNode } from 'react';
import { useMotion } from '../../flow-ui/drawing/motion.ts';
import { grown } from '../../flow-ui/layout/box.ts';
import { boxOf } from '../../flow-ui/scene/bounds.ts';
import type { Scene } from '../../flow-ui/scene/use-scene.ts';
import { roundedPath } from '../../flow-ui/tracks/paths.ts';
import { middleOf } from '../../flow-ui/tracks/tracks.ts';
import { useSessionStore } from '../../session/context.ts';
import { NameTag } from './name-tag.tsx';
import { type Coloured, onePerPerson, othersStore, useOthers } from './others.ts';
import { Face } from './people.tsx';
import { useTellPointer, useTellSelection } from './telling.ts';

/** The others' selections and pointers. It is a layer of its own, so that no card or line is drawn again for them. */
export const OthersOnCanvas = memo(function OthersOnCanvas({ scene }: { scene: Scene }): ReactNode {
  useTellSelection();
  useTellPointer();
  const others = useOthers();
  return (
    <ViewportPortal>
      <div aria-hidden className="pointer-events-none absolute z-1002 select-none">
        <Selections others={others} scene={scene} />
        {others.map((other) => (
          <Pointer key={other.id} of={other} />
        ))}
      </div>
    </ViewportPortal>
  );
});

function Selections({ others, scene }: { others: Coloured[]; scene: Scene }): ReactNode {
  const moved = useMotion((motion) => motion.moved);
  const movedTracks = useMotion((motion) => motion.tracks);
  // What is in a folded frame is marked on the frame.
  const drawnAs = (id: string): string => scene.hidden.get(id) ?? id;
  const byElement = new Map<string, Coloured[]>();
  for (const other of others)
    for (const id of new Set(other.selection.map(drawnAs))) byElement.set(id, [...(byElement.get(id) ?? []), other]);
  return [...byElement].map(([id, editors]) => {
    const resting = boxOf(id, scene);
    if (!resting) return null;
    const track = movedTracks?.get(id) ?? scene.tracks.get(id);
    const box = grown({ ...resting, ...moved?.get(id) }, 5);
    const inPanel = onePerPerson(editors.filter(({ open }) => open !== undefined));
    return (
      <div key={id} data-selected-by-others={id}>
        <svg aria-hidden className="absolute size-px overflow-visible fill-none" style={{ stroke: editors[0]?.colour }}>
          {track ? (
            <path d={roundedPath(track.corners)} strokeWidth={7} strokeLinecap="round" opacity={0.3} />
          ) : (
            <rect x={box.x} y={box.y} width={box.width} height={box.height} rx={16} strokeWidth={1.5} />
          )}
        </svg>
        {inPanel.length > 0 && (
          <Unscaled at={track ? (track.label ?? middleOf(track)) : box}>
            <div className="flex -translate-x-2.5 -translate-y-2.5 gap-0.5">
              {inPanel.map((other) => (
                <Face key={other.person.id} of={other} className="size-5 text-[9px]" />
              ))}
            </div>
          </Unscaled>
        )}
      </div>
    );
  });
}

function Pointer({ of }: { of: Coloured }): ReactNode {
  const at = useSessionStore(othersStore, ({ pointers }) => pointers[of.id]);
  if (!at) return null;
  return (
    <Unscaled at={at} className="transition-[translate] duration-75 ease-linear motion-reduce:transition-none">
      <div data-pointer>
        <svg aria-hidden width={14} height={16} className="overflow-visible stroke-surface" style={{ fill: of.colour }}>
          <path d="M0,0L13,8.5L6.5,10L3,15.5Z" strokeLinejoin="round" />
        </svg>
        <NameTag of={of} className="-mt-0.5 ml-2.5" />
      </div>
    </Unscaled>
  );
}

/** At a point of the flow, and the same size at any zoom. */
function Unscaled({ at, className, children }: { at: Position; className?: string; children: ReactNode }): ReactNode {
  const zoom = useViewportStore(({ transform }) => transform[2]);
  return (
    <div
      className={className}
      style={{ position: 'absolute', transformOrigin: '0 0', translate: `${at.x}px ${at.y}px`, scale: `${1 / zoom}` }}
    >
      {children}
    </div>
  );
}
