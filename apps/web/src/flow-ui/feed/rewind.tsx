import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { type Trace, traceOf } from '../runs/trace.ts';

export interface Rewind {
  /** The run as it stood at the chosen moment. */
  trace: Trace;
  moment: number;
  moments: number;
  goTo(moment: number): void;
}

const STOPS_BEFORE = new Set(['step-started', 'step-finished', 'message-sent']);

const PLAY_MS = { perMoment: 220, longest: 3000 };

/**
 * Winds a run back. It stops before each step starts or finishes, and returns to the end when the run moves on.
 * With `play` it goes from start to end by itself, until a moment is chosen.
 */
export function useRewind(whole: Trace, { play = false } = {}): Rewind {
  const [chosen, choose] = useState<{ of: Trace; moment: number; playing: boolean }>();
  const stops = useMemo(() => stopsOf(whole), [whole]);
  const plays = play && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  const { moment, playing } = chosen?.of === whole ? chosen : { moment: plays ? 0 : stops.length, playing: plays };

  useEffect(() => {
    if (!playing || moment === stops.length) return;
    const stride = Math.ceil((stops.length * PLAY_MS.perMoment) / PLAY_MS.longest);
    const next = { of: whole, moment: Math.min(moment + stride, stops.length), playing };
    const timer = setTimeout(() => choose(next), PLAY_MS.perMoment);
    return () => clearTimeout(timer);
  }, [whole, stops, moment, playing]);

  const end = stops[moment];
  const trace = useMemo(() => (end === undefined ? whole : traceOf(whole.events.slice(0, end))), [whole, end]);
  return { trace, moment, moments: stops.length, goTo: (next) => choose({ of: whole, moment: next, playing: false }) };
}

function stopsOf({ events }: Trace): number[] {
  const stops: number[] = [];
  events.forEach(({ event }, index) => {
    if (STOPS_BEFORE.has(event.type)) stops.push(index);
  });
  return stops;
}

export function RewindSlider({ rewind: { moment, moments, goTo } }: { rewind: Rewind }): ReactNode {
  return (
    <input
      type="range"
      aria-label="Go back through the run"
      aria-valuetext={moment === moments ? 'The end' : `Moment ${moment} of ${moments}`}
      title="Go back through the run"
      max={moments}
      value={moment}
      onChange={(event) => goTo(event.target.valueAsNumber)}
      className="h-7 w-12 max-w-48 flex-1 accent-accent"
    />
  );
}
