import type { Json } from '@signalbox/conditions';
import type { Execution } from '../runs/trace.ts';

export type LineKind =
  | 'run'
  | 'step'
  | 'items'
  | 'item'
  | 'reply'
  | 'said'
  | 'response'
  | 'message'
  | 'tool'
  | 'passages'
  | 'write'
  | 'true'
  | 'false'
  | 'undecided'
  | 'skip'
  | 'hand-off'
  | 'review'
  | 'wait'
  | 'retry'
  | 'outcome'
  | 'note'
  | 'failure';

export interface Passage {
  source: string;
  text: string;
}

/** What one event says to a person. */
export interface LineContent {
  kind: LineKind;
  title: string;
  /** The step or connection that it is about. */
  about?: string;
  text?: string;
  values?: { label?: string; value: Json }[];
  passages?: Passage[];
  /** The page on which the cause of a failure can be put right. */
  link?: string;
  /** What the model wrote before its answer. */
  reasoning?: string;
  /** That a fallback answered, or a setting was left out. */
  modelNotes?: string[];
  /** The call whose text is still arriving. */
  streaming?: string;
  /** The policy's run that has yet to decide. */
  request?: string;
  /** The run of a flow that was called as a tool. */
  run?: { runId: string; isAnswered: boolean };
  /** The answer was kept from an earlier run. */
  kept?: 'same' | 'differs';
  /** On the line that counts a For each's items: the number of its execution. */
  list?: number;
  /** On the line that starts a step. */
  execution?: Execution;
}

export interface Line extends LineContent {
  /** The place of its event in the run. */
  index: number;
  /** How many delegations, called flows or items it is inside. */
  depth: number;
}
