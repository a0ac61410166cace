import type { Path } from '@signalbox/conditions';
import type { StepNode } from '@signalbox/graph';
import type { Logic } from '../logic/atoms.ts';
import type { Cases } from './cases.ts';

/** Where a condition or template stands. */
export interface SymbolicScope {
  logic: Logic;
  node: StepNode;
  read(path: Path): Cases;
  /** Scopes with the same one have the same `now()`. With none, a scope has a time of its own. */
  moment?: object;
  /** Tells its time from others at the step, so that another version of the step is given the same. */
  occasion?: unknown;
  isTemplate?: boolean;
}
