import type { Connection, Step, StepNode } from '@signalbox/graph';

/** A connection with the steps at its ends. */
export interface Ends {
  connection: Connection;
  source: StepNode;
  target: Step;
}
