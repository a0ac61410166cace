import type { ValueCheck } from '@signalbox/conditions';
import type { Script, Variables } from '@signalbox/graph';
import type { Answer, CallOf, ModelReport } from '../calls.ts';
import type { CompiledFlow } from '../compile/compiled-flow.ts';
import type { RunCode } from '../scripts/run-code.ts';
import type { Sliced } from '../slices.ts';
import type { RecordedTool } from './data-set.ts';

export type Check =
  /** The row's expected value of that name. Rows that have none skip it. Text is compared without regard to case. */
  | { kind: 'expected'; name: string; match?: 'equals' | 'contains' }
  /** It reads `input`, `stm`, the result as `previous`, and the row's expected values as `stm.expected`. */
  | { kind: 'condition'; when: ValueCheck }
  | { kind: 'path'; visited?: string[]; skipped?: string[] }
  /** A yes is a pass. The judge is shown the input, the expected values and the answer. */
  | { kind: 'judge'; question: string };

/** What is the same for every row and variant, as plain JSON. */
export interface EvaluationPlan {
  checks: Check[];
  /** The one step to run, in place of the whole flow. */
  step?: string;
  /** Without it, the installation's default. */
  judgeModel?: string;
  /** The only tools that are really called, and then only where the row has no answer for them. */
  allowedTools?: string[];
  /** These two answer what a row's own do not. */
  script?: Script;
  recording?: RecordedTool[];
}

export interface Variant {
  /** The whole flow, also where one step of it is run. */
  flow: CompiledFlow;
  /** Asked in place of every model that the flow names, with no fallback. */
  model?: string;
}

/** A tool call is one only if its tool is allowed. */
export type RealCall = CallOf<'agent' | 'judge' | 'choice' | 'extract' | 'tool'>;

/** All that a row's run can reach. */
export interface World {
  /** What goes wrong outside comes back as an answer. A rejection, as for a cancel, is passed on. */
  ask(call: RealCall): Promise<{ answer: Answer } & ModelReport>;
  runCode: RunCode;
  /** The variables of every row. Without it, a row has those of its script. */
  env?: Variables;
  /** For a host that lets other work through as a run is played. By default it is played straight to its end. */
  finish?<Result>(work: Sliced<Result>): Promise<Result>;
  /** In milliseconds since 1970. */
  now(): number;
}

/** In US dollars for a million tokens. No `model` is the installation's default. */
export type PriceOf = (
  model: string | undefined,
) => Promise<{ input: number; output: number } | undefined> | { input: number; output: number } | undefined;

export interface Estimate {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** Null if any model has no price. */
  cost: number | null;
  /** The models with no price. The default one is the empty name. */
  unpriced: string[];
}
