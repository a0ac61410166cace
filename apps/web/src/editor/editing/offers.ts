import { type Json, sameContent } from '@signalbox/conditions';
import type { Edit, Flow } from '@signalbox/graph';
import { commit, type PlacedFlow, placedFlowOf } from '../../flow-ui/placement/placed-flow.ts';
import { orderOf, type Pair, runsInOrder } from '../../flow-ui/scene/wires.ts';
import type { FlowSession, SessionState } from '../../session/session.ts';
import { sessionStore } from '../../session/session-store.ts';
import { idChange } from '../../session/step-ids.ts';
import { connectPlainly } from './connect.ts';

/** Connections that the designer probably wants next. They show as faint arrows until the offer is answered. */
export interface Offer {
  text: string;
  action: string;
  pairs: Pair[];
  /** It holds conditions as they were, which any later edit may have had to rewrite. */
  lapses?: boolean;
  edits(placed: PlacedFlow): Edit[];
}

const MAKE_REAL = 'Make the arrows real';

export const offerStore = sessionStore<{ offer?: Offer }>(
  () => ({}),
  (_, session) => session.subscribe((now, before) => followEdit(session, now, before)),
);

export function setOffer(session: FlowSession, offer: Offer | undefined): void {
  offerStore(session).setState({ offer });
}

export function acceptOffer(session: FlowSession): void {
  const { offer } = offerStore(session).getState();
  if (offer) commit(session, (placed) => ({ name: offer.action, edits: offer.edits(placed) }));
  setOffer(session, undefined);
}

function sizeOf(flow: Flow): string {
  return `${flow.steps.length} ${flow.connections?.length ?? 0}`;
}

/** Whatever edit ends a flow's running top to bottom, from the canvas, a panel or a fix, must not do so silently. */
function followEdit(session: FlowSession, now: SessionState, before: SessionState): void {
  const { flow, shape, history } = now;
  if (flow === before.flow) return;
  const isEdit = now.origin !== 'remote' && history.past.at(-1)?.flow === before.flow;
  const isWired = ({ from, to }: Pair): boolean =>
    shape.node(from)?.parent === shape.node(to)?.parent && !runsInOrder(shape, shape.node(from));
  const lost = isEdit ? orderOf(before.shape).filter(isWired) : [];
  const { offer } = offerStore(session).getState();
  // When the shared document has loaded, it gives the same flow anew.
  if (offer && now.origin === 'remote' && sameContent(flow as object as Json, before.flow as object as Json)) return;
  const renamed = offer && idChange(now, before);
  if (renamed) {
    const idOf = (id: string): string => (id === renamed.from ? renamed.to : id);
    const pairs = offer.pairs.map(({ from, to }) => ({ from: idOf(from), to: idOf(to) }));
    setOffer(session, offer.action === MAKE_REAL ? offerToMakeReal(pairs) : undefined);
    return;
  }
  const isResized = sizeOf(flow) !== sizeOf(before.flow);
  // Someone who builds on without answering would be left with steps that nothing leads to.
  const stillOpen =
    (isEdit || now.origin === 'remote') && isResized && offer?.action === MAKE_REAL
      ? offer.pairs.filter(({ from, to }) => shape.node(from) && shape.node(to)?.incoming.length === 0)
      : [];
  const pairs = lost.length > 0 ? lost.filter((pair) => connectsNothingYet(flow, pair)) : stillOpen;
  if (pairs.length > 0 && connectPlainly(placedFlowOf(flow, shape), pairs).length > 0)
    setOffer(session, offerToMakeReal(pairs));
  else if (history.past.length === 0 || !offer?.pairs.every(isWired) || isResized || offer?.lapses)
    setOffer(session, undefined);
}

function offerToMakeReal(pairs: Pair[]): Offer {
  return {
    text: 'These steps ran top to bottom. From now on, only connections lead on.',
    action: MAKE_REAL,
    pairs,
    edits: (placed) => connectPlainly(placed, pairs),
  };
}

function connectsNothingYet(flow: Flow, { from, to }: Pair): boolean {
  return !flow.connections?.some((connection) => connection.from === from && connection.to === to);
}
