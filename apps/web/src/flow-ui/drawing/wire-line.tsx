import { EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import { Ban, Braces, type LucideIcon, Repeat, Sparkles, Undo2, Wrench } from 'lucide-react';
import { memo, type ReactNode, use } from 'react';
import { centreOf } from '../layout/box.ts';
import type { WireEdge } from '../scene/use-elements.ts';
import type { WireLook } from '../scene/wires.ts';
import { type Head, headPath, roundedPath } from '../tracks/paths.ts';
import { outFrom, type Port } from '../tracks/ports.ts';
import { middleOf } from '../tracks/tracks.ts';
import { LightBadge, TroubleBadge } from './badges.tsx';
import { CheckText } from './check-text.tsx';
import { DistantContext, ExtrasContext } from './extras.ts';
import { useMotion } from './motion.ts';

type Data = NonNullable<WireEdge['data']>;

const ICONS: Partial<Record<WireLook | 'loop' | 'back', LucideIcon>> = {
  check: Braces,
  question: Sparkles,
  result: Wrench,
  loop: Repeat,
  back: Undo2,
};

function WireLineView({ data, selected }: Pick<EdgeProps<WireEdge>, 'data' | 'selected'>): ReactNode {
  const { wire, light, trouble, dead, track: resting } = data as Data;
  const track = useMotion(({ tracks }) => tracks?.get(wire.id)) ?? resting;
  const targeted = useMotion(({ target }) => target === wire.id);
  const { WireEnds } = use(ExtrasContext);
  const distant = use(DistantContext);
  const state = {
    'data-look': wire.look,
    'data-round': wire.round,
    'data-tone': light?.tone,
    'data-dead': dead || undefined,
    'data-selected': selected || targeted || undefined,
  };
  const endHeads: readonly Head[] = dead ? ['stop'] : wire.endHeads;
  const shortened = (port: Port, heads: readonly Head[]): { x: number; y: number } =>
    outFrom(port, heads.length > 0 ? 6 : 0);
  const path = roundedPath([
    shortened(track.start, wire.startHeads),
    ...track.corners.slice(1, -1),
    shortened(track.end, endHeads),
  ]);
  const { x, y } = track.label ? centreOf(track.label) : middleOf(track);
  const labelled = !distant && (track.label || trouble || light?.badge || dead);
  return (
    <g className="wire" {...state}>
      {wire.connectionId !== undefined && <path d={path} className="wire-reach" />}
      <path
        d={path}
        className="wire-line"
        style={light?.weight === undefined ? undefined : { strokeWidth: 1.5 + light.weight * 4 }}
      />
      {wire.startHeads.map((head, at) => (
        <path key={head} d={headPath(head, track.start, at)} className="wire-head" data-head={head} />
      ))}
      {endHeads.map((head, at) => (
        <path key={head} d={headPath(head, track.end, at)} className="wire-head" data-head={head} />
      ))}
      {(labelled || selected) && (
        <EdgeLabelRenderer>
          {labelled && (
            <div
              className="wire wire-marks nopan"
              data-wire={wire.id}
              {...state}
              style={{ transform: `translate(-50%, -50%) translate(${x}px, ${y}px)` }}
            >
              {(track.label || dead) && <WireLabel {...(data as Data)} />}
              {trouble && <TroubleBadge id={wire.connectionId ?? wire.id} trouble={trouble} />}
              {light && <LightBadge light={light} />}
            </div>
          )}
          {selected && WireEnds && <WireEnds wire={wire} track={track} />}
        </EdgeLabelRenderer>
      )}
    </g>
  );
}

function WireLabel({ wire, dead, light }: Data): ReactNode {
  const Icon = dead ? Ban : ICONS[wire.round ?? wire.look];
  const title = [wire.description, dead && 'No run can take it.', light?.hint].filter(Boolean).join('\n');
  return (
    <span className="wire-label" title={title}>
      {wire.turn && <span className="wire-turn">{wire.turn}</span>}
      {Icon && <Icon aria-hidden size={11} />}
      {wire.text && (
        <span className="wire-text truncate">{wire.look === 'check' ? <CheckText text={wire.text} /> : wire.text}</span>
      )}
      {wire.maxRepeats !== undefined && <span className="text-faint">≤{wire.maxRepeats}×</span>}
    </span>
  );
}

export const WireLine = memo(WireLineView, (a, b) => a.data === b.data && a.selected === b.selected);
