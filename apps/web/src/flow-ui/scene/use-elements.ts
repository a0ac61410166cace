import type { Note } from '@signalbox/graph';
import type { Problem } from '@signalbox/lint';
import { type Edge, type Node, type NodeHandle, Position } from '@xyflow/react';
import { useMemo } from 'react';
import { type Box, CARD, type Direction, NOTE } from '../layout/box.ts';
import type { Track } from '../tracks/tracks.ts';
import { noteBox } from './bounds.ts';
import type { Card } from './cards.ts';
import { type Hidden, showingThrough } from './hidden.ts';
import type { Light, Lighting } from './lighting.ts';
import type { Scene } from './use-scene.ts';
import { sameMembers, useStable } from './use-stable.ts';
import type { Wire } from './wires.ts';

/** What is laid over a flow's drawing. */
export interface Marks {
  selection: string[];
  lighting?: Lighting;
  /** The worst first. */
  problems?: Problem[];
  /** Connections that no run can take. */
  dead?: string[];
}

export interface Trouble {
  id: string;
  severity: Problem['severity'];
  count: number;
  message: string;
}

type Marked = { light?: Light; trouble?: Trouble };
export type CardNode = Node<{ card: Card; direction: Direction } & Marked, 'card' | 'frame'>;
export type NoteNode = Node<{ note: Note }, 'note'>;
export type CanvasNode = CardNode | NoteNode;
export type WireEdge = Edge<{ wire: Wire; track: Track; dead: boolean } & Marked, 'wire'>;

const DIM: Light = { tone: 'dim' };
const LIT: Light = { tone: 'lit' };

// With its size and handles given, a card need not be drawn and measured before a line can lead to it.
const HANDLES: NodeHandle[] = [
  { type: 'source', position: Position.Bottom, x: 0, y: 0 },
  { type: 'target', position: Position.Top, x: 0, y: 0 },
];
const AS_CARD = {
  type: 'card',
  ...CARD,
  measured: CARD,
  handles: HANDLES,
  domAttributes: { 'aria-roledescription': 'step' },
} as const;
/** Only a frame's own parts take the pointer. */
const AS_FRAME = { type: 'frame', style: { pointerEvents: 'none' } } as const;
const sized = ({ width, height }: Box): Partial<CardNode> => ({ width, height, measured: { width, height } });
const AS_NOTE = { type: 'note', ...NOTE, measured: NOTE, handles: HANDLES, zIndex: -1, ariaLabel: 'Note' } as const;
const AS_WIRE = { type: 'wire', domAttributes: { 'aria-roledescription': 'connection' } } as const;

/** React Flow's nodes and edges. Each keeps its identity for as long as it looks the same. */
export function useElements(
  scene: Scene,
  { selection, lighting: lights, problems, dead }: Marks,
): { nodes: CanvasNode[]; edges: WireEdge[] } {
  const { cards, notes, wires, boxes, tracks, hidden, direction } = scene;
  const selected = useMemo(() => new Set(selection.map((id) => hidden.get(id) ?? id)), [selection, hidden]);
  const found = useStable(useMemo(() => troublesOf(problems ?? [], hidden), [problems, hidden]));
  const troubles = useMemo(() => new Map(found.map((trouble) => [trouble.id, trouble])), [found]);
  const lighting = useMemo(() => lights && showingThrough(lights, hidden), [lights, hidden]);
  const nodes = useMemo(
    (): CanvasNode[] => [
      ...notes
        .filter(({ id }) => !boxes.has(id))
        .map((note) => ({
          ...AS_NOTE,
          id: note.id,
          position: note.position ?? noteBox(note),
          selected: selected.has(note.id),
          data: { note },
        })),
      ...cards.map((card) => ({
        ...AS_CARD,
        ...(card.frame && { ...AS_FRAME, ...sized(boxes.get(card.id) as Box) }),
        zIndex: card.depth,
        id: card.id,
        position: boxes.get(card.id) as Box,
        selected: selected.has(card.id),
        ariaLabel: `${card.name}, ${card.label}`,
        data: { card, direction, light: lightOf(card.id, lighting), trouble: troubles.get(card.id) },
      })),
    ],
    [cards, notes, boxes, direction, selected, lighting, troubles],
  );
  const edges = useMemo(() => {
    const impossible = new Set(dead);
    return wires.map((wire): WireEdge => {
      const { id, connectionId } = wire;
      const light = connectionId === undefined ? orderLight(wire, lighting) : lightOf(id, lighting);
      return {
        ...AS_WIRE,
        id,
        source: wire.from,
        target: wire.to,
        selected: selected.has(id),
        selectable: id === connectionId,
        focusable: id === connectionId,
        ariaLabel: impossible.has(id) ? `${wire.description}, never taken` : wire.description,
        data: { wire, track: tracks.get(id) as Track, light, trouble: troubles.get(id), dead: impossible.has(id) },
      };
    });
  }, [wires, tracks, selected, lighting, troubles, dead]);
  return { nodes: useStable(nodes, sameNode), edges: useStable(edges, sameEdge) };
}

function lightOf(id: string, lighting: Lighting | undefined): Light | undefined {
  const light = lighting?.lights.get(id);
  return lighting?.dimRest && !light?.tone ? { ...light, ...DIM } : light;
}

/** An unwired flow's order has no id to be lit by, so it takes after the steps that it joins. */
function orderLight({ from, to }: Wire, lighting: Lighting | undefined): Light | undefined {
  if (!lighting?.dimRest) return undefined;
  return [from, to].some((id) => lightOf(id, lighting)?.tone === 'dim') ? DIM : LIT;
}

function troublesOf(problems: Problem[], hidden: Hidden): Trouble[] {
  const troubles = new Map<string, Trouble>();
  for (const { at, place, severity, message } of problems) {
    const id = hidden.get(at) ?? (place?.[0] === 'back' ? `${at}.back` : at);
    const worst = troubles.get(id) ?? { id, severity, message, count: 0 };
    troubles.set(id, { ...worst, count: worst.count + 1 });
  }
  return [...troubles.values()];
}

function sameMarks(a: Marked = {}, b: Marked = {}): boolean {
  const same = (x?: object, y?: object): boolean => x === y || (!!x && !!y && sameMembers(x, y));
  return same(a.light, b.light) && same(a.trouble, b.trouble);
}

function sameNode(a: CanvasNode, b: CanvasNode): boolean {
  if (a.position !== b.position || a.selected !== b.selected) return false;
  if (a.type === 'note' || b.type === 'note') return sameMembers<object>(a.data, b.data);
  return a.data.card === b.data.card && a.data.direction === b.data.direction && sameMarks(a.data, b.data);
}

function sameEdge({ selected, data: a }: WireEdge, { selected: stillSelected, data: b }: WireEdge): boolean {
  if (!a || !b || selected !== stillSelected || a.wire !== b.wire || a.dead !== b.dead) return false;
  return sameMarks(a, b) && a.track === b.track;
}
