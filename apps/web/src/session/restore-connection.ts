import type { Edit, Flow } from '@signalbox/graph';
import type { FlowSession } from './session.ts';

/** Puts a connection back as it was in `earlier`, its place among its siblings included, as one undo step. */
export function restoreConnection(session: FlowSession, id: string, earlier: Flow): void {
  const { flow } = session.state;
  const then = earlier.connections ?? [];
  const at = then.findIndex((connection) => connection.id === id);
  if (at < 0) return;
  const now = new Set(flow.connections?.map((connection) => connection.id));
  const known = new Set(then.map((connection) => connection.id));
  const follower =
    then.slice(at + 1).find((connection) => now.has(connection.id)) ??
    flow.connections?.find((connection) => !known.has(connection.id));
  const edits: Edit[] = [
    { type: 'change', id, place: [], value: then[at] },
    { type: 'reorder', id, before: follower?.id },
  ];
  session.apply('Cancel changes to a connection', () => edits);
}
