import type { FlowSummary } from '@signalbox/contracts/flows';
import { type Flow, type FlowShape, flowCalledBy, type Note } from '@signalbox/graph';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { flowsQuery } from '../../api/flows.ts';
import { queryClient } from '../../api/query-client.ts';
import type { Boxes, Direction } from '../layout/box.ts';
import { type Frames, framesOf } from '../layout/frames.ts';
import { boxesOf, directionOf } from '../layout/positions.ts';
import type { FlowNames } from '../steps/step-look.tsx';
import { layLevels } from '../tracks/levels.ts';
import type { Span } from '../tracks/ports.ts';
import { LABEL, type Tracks } from '../tracks/tracks.ts';
import { type Card, cardsOf } from './cards.ts';
import { type Hidden, hiddenIn } from './hidden.ts';
import { useStable, useStableMap } from './use-stable.ts';
import { type Pair, type Wire, wiresOf } from './wires.ts';

/** A flow as it is drawn. */
export interface Scene {
  cards: Card[];
  wires: Wire[];
  notes: Note[];
  /** Of the steps that are drawn. */
  boxes: Boxes;
  frames: Frames;
  hidden: Hidden;
  spans: Span[];
  tracks: Tracks;
  direction: Direction;
}

const NO_NOTES: Note[] = [];

export function useScene(flow: Flow, shape: FlowShape, order?: Pair[]): Scene {
  const flowNames = useFlowNames(flow);
  const cards = useStable(useMemo(() => cardsOf(flow, shape, flowNames), [flow, shape, flowNames]));
  const frames = useStableMap(useMemo(() => framesOf(shape), [shape]));
  const hidden = useStableMap(useMemo(() => hiddenIn(shape), [shape]));
  const wires = useStable(
    useMemo(
      () => wiresOf(flow, shape, order).filter(({ from, to }) => !hidden.has(from) && !hidden.has(to)),
      [flow, shape, order, hidden],
    ),
  );
  const { places, direction } = useMemo(() => {
    const all = boxesOf(shape);
    return {
      places: [...all].filter(([id]) => !hidden.has(id)).map(([id, box]) => ({ id, ...box })),
      direction: directionOf(shape, all),
    };
  }, [shape, hidden]);
  const placed = useStable(places);
  const boxes = useMemo(() => new Map(placed.map((box) => [box.id, box])), [placed]);
  const spans = useStable(useMemo(() => wires.map(spanOf), [wires]));
  const laid = useStable(
    useMemo(
      () => [...layLevels(spans, boxes, frames, direction)].map(([id, track]) => ({ id, track })),
      [spans, boxes, frames, direction],
    ),
    sameCourse,
  );
  const tracks = useMemo(() => new Map(laid.map(({ id, track }) => [id, track])), [laid]);
  const notes = flow.notes ?? NO_NOTES;
  return useMemo(
    () => ({ cards, wires, notes, boxes, frames, hidden, spans, tracks, direction }),
    [cards, wires, notes, boxes, frames, hidden, spans, tracks, direction],
  );
}

const namesBySlug = (flows: FlowSummary[]): FlowNames => new Map(flows.map(({ slug, name }) => [slug, name]));

function useFlowNames({ steps }: Flow): FlowNames | undefined {
  // The client is named, as a picture is drawn outside the page's tree.
  return useQuery({ ...flowsQuery, select: namesBySlug, enabled: steps.some(flowCalledBy) }, queryClient).data;
}

function sameCourse(a: object, b: object): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function spanOf({ id, from, to, fromSide, toSide, round, text, turn, maxRepeats }: Wire): Span {
  const characters = text.length + (turn ? 3 : 0) + (maxRepeats === undefined ? 0 : 4);
  // A guess, in coarse steps, so that typing a label seldom lays the lines again.
  const labelWidth = characters && Math.min(LABEL.widest, Math.ceil((32 + characters * 6) / 32) * 32);
  return { id, from, to, fromSide, toSide, goesRound: round !== undefined, labelWidth };
}
