import type { Connection, Step, StepNode } from '@signalbox/graph';

/** A connection with the steps at its ends. */
export interface Ends {
  connection: Connection;
  source: StepNode;
  target: Step;
}

/** A step's own connections, in the order in which they are decided. */
export function waysOut({ outgoing }: StepNode): Connection[] {
  return outgoing.flatMap(({ kind, connection }) => (kind === 'connection' && connection) || []);
}
