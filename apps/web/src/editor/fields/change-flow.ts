import type { Place } from '@signalbox/graph';
import type { FlowSession } from '../../session/session.ts';

export function changeFlow(session: FlowSession, place: Place, value: unknown): void {
  const coalesce = value !== undefined && JSON.stringify(place);
  session.apply('Edit graph settings', () => [{ type: 'changeFlow', place, value }], { coalesce });
}
