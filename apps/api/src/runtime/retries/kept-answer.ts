import type { Answer, Call, ToolCall } from '@signalbox/engine';
import type { Match } from './earlier-answers.ts';

export interface KeptAnswer {
  answer: Answer;
  at?: number;
  /** The earlier call had other arguments. */
  differs?: true;
}

const UNKNOWN: Answer = {
  error:
    'The run that this one retries made this call, and its outcome is unknown. It was not sent again. Check whether it took effect; if it did not, retry with "Send calls of unknown outcome again".',
  outcomeUnknown: true,
  final: true,
};

const DONE_OTHERWISE: Answer = {
  error: 'An earlier try at this step has already used this tool, with other arguments, so this call was not sent.',
};

/** What a retry's call is told in place of being made. What may have had an effect is never sent twice unasked. */
export async function keptAnswerOf(
  call: Call,
  { answer, at, asksTheSame, isUseless, sentWith, mayResend }: Match,
  isSafeToRepeat: (call: ToolCall) => Promise<boolean>,
): Promise<KeptAnswer | undefined> {
  if (asksTheSame && !isUseless && sentWith === undefined) return { answer, at };
  if (call.kind !== 'tool' || mayResend || (await isSafeToRepeat(call))) return undefined;
  if (sentWith !== undefined) return { answer: UNKNOWN };
  if (asksTheSame) return { answer, at };
  // An agent would take the result for that of what it has just asked.
  return call.usedBy ? { answer: DONE_OTHERWISE } : { answer, at, differs: true };
}
