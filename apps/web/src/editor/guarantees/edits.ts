import { type Flow, freshId, type Guarantee, LIMITS, type StepNode } from '@signalbox/graph';
import { openDock } from '../../session/panes.ts';
import type { FlowSession } from '../../session/session.ts';
import { toast } from '../../ui/toast.ts';
import { firstClaim, likelyKind, likelySubject } from './drafts.ts';

/** Adds one about the step, or about the likeliest, and opens it to be worded. */
export function beginGuarantee(session: FlowSession, chosen?: StepNode): void {
  const { shape } = session.state;
  const node = chosen ?? likelySubject(shape);
  const id = node && addGuarantee(session, firstClaim(likelyKind(shape, node, chosen !== undefined), shape, node));
  if (id === undefined) return;
  session.select([id]);
  openDock(session, 'guarantees');
}

/** Gives the id that it got. */
export function addGuarantee(session: FlowSession, guarantee: Omit<Guarantee, 'id'>): string | undefined {
  const { flow } = session.state;
  if ((flow.guarantees?.length ?? 0) >= LIMITS.guarantees) {
    toast.error(`A flow holds at most ${LIMITS.guarantees} guarantees.`);
    return undefined;
  }
  const id = freshId(flow, 'guarantee');
  session.apply('Add a guarantee', () => [{ type: 'addGuarantee', guarantee: { id, ...guarantee } }]);
  return id;
}

export function rewordGuarantee(session: FlowSession, id: string, reword: (now: Guarantee) => Guarantee): void {
  session.apply('Reword a guarantee', (flow: Flow) => {
    const now = flow.guarantees?.find((it) => it.id === id);
    const fields = now && Object.entries(reword(now)).filter(([, value]) => value !== undefined);
    return fields ? [{ type: 'change', id, place: [], value: Object.fromEntries(fields) }] : [];
  });
}

export function deleteGuarantee(session: FlowSession, guarantee: Guarantee): void {
  session.apply('Delete a guarantee', ({ guarantees = [], dismissed = [] }) => {
    const at = guarantees.includes(guarantee)
      ? guarantees.indexOf(guarantee)
      : guarantees.findIndex(({ id }) => id === guarantee.id);
    if (at < 0) return [];
    // The next guarantee may get the same id, and must not inherit these.
    const dismissals = [...dismissed.keys()].filter((place) => dismissed[place]?.at === guarantee.id).reverse();
    return [['guarantees', at], ...dismissals.map((place) => ['dismissed', place])].map((place) => ({
      type: 'changeFlow',
      place,
    }));
  });
}
