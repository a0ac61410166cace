import type { Json, JsonObject } from '@signalbox/conditions';
import type { Script } from '@signalbox/graph';

export const EVALUATION_LIMITS = {
  rows: 2_000,
  fileBytes: 10 * 2 ** 20,
  checks: 30,
  /** Model calls and real tool calls in one row's run. */
  callsInRow: 200,
} as const;

/** What a tool answers. With no `args` it answers every call of that tool. */
export interface RecordedTool {
  tool: string;
  args?: JsonObject;
  result?: Json;
  error?: string;
}

/** One case of a data set, as plain JSON. */
export interface DataRow {
  name?: string;
  input: JsonObject;
  /**
   * By what is expected: `result`, `path` (steps that must run), `outcome`, an output, a field of the result, a key of
   * the scratchpad, or a step. For a Route or a Condition that is the way that it leaves by. `referenceAnswer` is only
   * shown to the judge.
   */
  expected: JsonObject;
  /** What the user says, in order. A row that has these runs as a chat. */
  messages?: string[];
  /** Answers for Actions, memory, reviews and hand-overs, and the run's trigger, user and time. Models never answer from it. */
  script?: Script;
  recording?: RecordedTool[];
  /** What a step that runs alone is handed. Without these, they are found by playing the script up to the step. */
  stm?: JsonObject;
  previous?: Json;
}

/** What a column of a file was taken for. `as` is the name of the input, the expected value, the key or the tool. */
export interface ColumnUse {
  column: string;
  use: 'input' | 'expected' | 'name' | 'message' | 'script' | 'recording' | 'tool' | 'stm' | 'previous' | 'unused';
  as?: string;
}

export interface DataSet {
  rows: DataRow[];
  columns: ColumnUse[];
  /** Says which row of the file was taken for no case. */
  leftOut?: string;
}

/** The fault of a data file, or of what is asked of it. The message is for the user. */
export class DataSetError extends Error {}
