import type { ModelMessage } from '../calls.ts';

type Result = Extract<ModelMessage, { role: 'tool' }>;

export interface Cut {
  result: Result;
  shown: number;
}

/**
 * The messages with their tool results cut to `budget` characters in all. The results that the model has yet to see
 * come first, but leave up to half for the earlier ones.
 */
export function withResultsInBudget(
  messages: ModelMessage[],
  budget: number,
): { messages: ModelMessage[]; cuts: Cut[] } {
  const lastUse = messages.findLastIndex(({ role }) => role === 'assistant');
  const earlier = messages.slice(0, lastUse + 1).filter(isResult);
  const latest = messages.slice(lastUse + 1).filter(isResult);
  const forLatest = Math.min(lengthOf(latest), budget - Math.min(lengthOf(earlier), Math.floor(budget / 2)));
  const cuts = [...cutsToFit(earlier, budget - forLatest), ...cutsToFit(latest, forLatest)];
  const shortened = new Map<ModelMessage, ModelMessage>(cuts.map((cut) => [cut.result, shorten(cut)]));
  return { messages: messages.map((message) => shortened.get(message) ?? message), cuts };
}

export function describeCut({ result, shown }: Cut): string {
  return `the first ${shown.toLocaleString('en')} of ${result.text.length.toLocaleString('en')} characters`;
}

/** Each gets an even share, and what a short one leaves goes to the others. */
function cutsToFit(results: Result[], room: number): Cut[] {
  const shortestFirst = [...results].sort((a, b) => a.text.length - b.text.length);
  let left = room;
  return shortestFirst.flatMap((result, index) => {
    const shown = Math.min(result.text.length, Math.floor(left / (results.length - index)));
    left -= shown;
    return shown < result.text.length ? [{ result, shown }] : [];
  });
}

function shorten(cut: Cut): Result {
  // Half of a surrogate pair is no text, and servers refuse it.
  const start = cut.result.text.slice(0, cut.shown).replace(/[\ud800-\udbff]$/, '');
  return { ...cut.result, text: `${start}\n(Cut short: these are ${describeCut(cut)}. Ask for less to see the rest.)` };
}

function isResult(message: ModelMessage): message is Result {
  return message.role === 'tool';
}

function lengthOf(results: Result[]): number {
  return results.reduce((sum, { text }) => sum + text.length, 0);
}
