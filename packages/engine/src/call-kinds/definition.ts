import type { Script } from '@signalbox/graph';
import type { AnswerTo, CallKind, CallOf } from '../calls.ts';
import type { ScriptBuilder } from '../scripts/builder.ts';
import type { MissingReply, ScriptedAnswer } from '../scripts/replies.ts';

type KeyOf<Each> = Each extends unknown ? keyof Each : never;

/** All that the engine knows of one kind of call, apart from the steps that make it. */
export interface CallDefinition<Kind extends CallKind> {
  /** An answer has one of these keys, or it was meant for another kind of call. */
  answerKeys: KeyOf<AnswerTo<Kind>>[];
  /** A parked call holds no worker, and its run is `waiting` once nothing else is at work. */
  isParked: boolean;
  /** What a resumed step is told where its log lacks the call. With none, the step can't do without it. */
  answerIfNotLogged: AnswerTo<Kind> | undefined;
  /** Nothing where the script has no answer. */
  fromScript(call: CallOf<Kind>, script: Script, missing: MissingReply): ScriptedAnswer<AnswerTo<Kind>> | undefined;
  /** Writes down an answer, so that `fromScript` gives it again. */
  toScript(call: CallOf<Kind>, answer: AnswerTo<Kind>, script: ScriptBuilder): void;
  /** Whether replay may give the one the answer that the other got. */
  asksTheSame(one: CallOf<Kind>, other: CallOf<Kind>): boolean;
  /** Whether the answer is a failure that fails no step or turn, and so is counted by itself. */
  failedQuietly(call: CallOf<Kind>, answer: AnswerTo<Kind>): boolean;
}

/** An `asksTheSame` that compares these parts of two calls. The order of keys counts, as a model sees it. */
export function comparing<Made>(partsOf: (call: Made) => unknown[]): (one: Made, other: Made) => boolean {
  return (one, other) => JSON.stringify(partsOf(one)) === JSON.stringify(partsOf(other));
}
