import type { Flow } from '../document/flow.ts';
import { withReferences } from '../guarantees/claims.ts';
import type { Edit } from './edits.ts';
import { namePool, namesIn } from './fresh-names.ts';

/**
 * Gives a step another id. Its body, its connections and guarantees follow, as do the connections' ids where those were made
 * from its old one. Tests and stored runs don't, so it is for a step that none of them knows.
 */
export function renameStep(flow: Flow, from: string, to: string): Edit[] {
  if (from === to) return [];
  const fresh = namePool([...namesIn(flow), to]);
  const ids = new Map([[from, to]]);
  const idOf = (id: string): string => ids.get(id) ?? id;
  const connections = (flow.connections ?? []).flatMap((it): Edit[] => {
    if (it.from !== from && it.to !== from) return [];
    const ends = { from: idOf(it.from), to: idOf(it.to) };
    if (it.id.startsWith(`${it.from}_to_`)) ids.set(it.id, fresh(`${ends.from}_to_${ends.to}`));
    const fields = Object.entries({ ...ends, id: idOf(it.id) });
    return fields.map(([field, value]) => ({ type: 'change', id: it.id, place: [field], value }));
  });
  const dismissals = (flow.dismissed ?? []).map(
    ({ at }, place): Edit => ({ type: 'changeFlow', place: ['dismissed', place, 'at'], value: idOf(at) }),
  );
  const guarantees = (flow.guarantees ?? []).map(
    (it, at): Edit => ({ type: 'changeFlow', place: ['guarantees', at], value: withReferences(it, flow, idOf) }),
  );
  const body = flow.steps.flatMap(({ id, parent }): Edit[] =>
    parent === from ? [{ type: 'change', id, place: ['parent'], value: to }] : [],
  );
  return [
    ...body,
    { type: 'change', id: from, place: ['id'], value: to },
    ...connections,
    ...dismissals,
    ...guarantees,
  ];
}
