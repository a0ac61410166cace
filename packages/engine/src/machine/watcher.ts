import type { Value } from '@signalbox/conditions';
import type { Link } from '@signalbox/graph';
import type { BranchScratchpad } from './branch-scratchpad.ts';
import type { Execution } from './execution.ts';

/** Looks on at a run. It may leave marks on a branch's scratchpad, which change nothing in the run. */
export interface Watcher {
  started(execution: Execution): void;
  finished(execution: Execution, result: Value | undefined): void;
  /** Gives the scratchpad that goes along the link. */
  passed(execution: Execution, link: Link, stm: BranchScratchpad): BranchScratchpad;
}
