import type { Place } from '@signalbox/graph';
import { useEditor } from '../../session/store.ts';

export function changeFlow(place: Place, value: unknown): void {
  const coalesce = value !== undefined && JSON.stringify(place);
  useEditor.getState().apply('Edit graph settings', [{ type: 'changeFlow', place, value }], { coalesce });
}
