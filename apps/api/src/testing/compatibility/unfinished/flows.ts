import type { JsonObject } from '@signalbox/conditions';
import type { Flow } from '@signalbox/graph';
import { flowOf } from '../../runs.ts';
import type { Visitors } from '../../visitors.ts';

/** A run to leave half done. With `messages` it is a chat. With `hangs`, the server is killed during its last call. */
export interface Unfinished {
  flow: Flow;
  input?: JsonObject;
  messages?: string[];
  hangs?: boolean;
}

/** Sets up what a release's runs need, and gives them by name. `url` is that of a local HTTP server. */
export type UnfinishedRuns = (server: Visitors, url: string) => Promise<Record<string, Unfinished>>;

export const set = (id: string, values: object): object => ({ id, type: 'set', values });
export const review = (id: string): object => ({ id, name: id, type: 'review' });
export const approved = { exit: 'approved' };

/** Connections are by `from>to`. */
export function wired(name: string, steps: object[], wires: Record<string, object>): Flow {
  const connections = Object.entries(wires).map(([id, rest]) => {
    const [from, to] = id.split('>');
    return { id, from, to, ...rest };
  });
  return flowOf(steps, { name, connections });
}
