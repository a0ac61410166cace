import type { JsonObject } from '@signalbox/conditions';
import {
  asksTheSame,
  type Call,
  type CompiledFlow,
  play,
  type RunEvent,
  type ScriptedAnswer,
  startOf,
} from '@signalbox/engine';
import { isRequestTrigger, startsOf } from '@signalbox/graph';
import { MARKERS, type Pick, VALUES } from './random-flow.ts';
import { answersTo } from './runs.ts';

const MESSAGES = 6;
/** The usual one, one past the time that conditions name, and one too early for a Wait's `until`. */
const START_TIMES = ['2026-01-01', '2026-01-02', '2025-01-01'].map(Date.parse);
/** Numbers of seconds that fail a Wait. */
const NO_LENGTHS = [-1, 1e8];

export interface TwinRuns {
  runs: [RunEvent[], RunEvent[]];
  /** Each call of either run is one of the other's. */
  asksAlike: boolean;
}

/** A run of each version, with the same input and the same answer at each address. A request's last review stays open. */
export function twinRuns(versions: [CompiledFlow, CompiledFlow], pick: Pick, wild: boolean): TwinRuns {
  const flows = versions.flatMap((compiled) => [compiled, ...compiled.called.values()]);
  const text = JSON.stringify(flows.map(({ flow }) => [flow.steps, flow.connections, flow.outputs]));
  const waits = text.includes('"wait"');
  const at = text.includes('now()') || text.includes('"until"') ? pick(START_TIMES) : undefined;
  const fields = Object.entries({ ...VALUES, amount: [...VALUES.amount, ...(waits ? NO_LENGTHS : [])] }).map(
    ([name, values]) => [name, text.includes(`input.${name}`) ? pick<unknown>(values) : values[0]],
  );
  const input: JsonObject = Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  const start = pick(startsOf(versions[0].flow));
  const chat = wild && pick([true, false, false]);
  const messages: string[] = [];
  const answers = new Map<string, ScriptedAnswer>();
  const asked = [new Map<string, Call>(), new Map<string, Call>()] as const;
  const runOf = (side: 0 | 1): RunEvent[] =>
    play(versions[side], {
      start: startOf(versions[side], { input, chat, trigger: start.id, at }),
      answer(call) {
        asked[side].set(call.id, call);
        if (isRequestTrigger(start) && call.step === start.id && call.kind === 'review') return undefined;
        const answer = answers.get(call.id) ?? {
          answer: pick(answersTo(call, pick, wild || call.kind === 'tool')),
          delayMs: 0,
        };
        answers.set(call.id, answer);
        return { ...answer, ...(call.kind === 'timer' && { at: call.until }) };
      },
      message(turn) {
        if (turn < MESSAGES) messages[turn] ??= pick([...MARKERS, '']);
        return messages[turn];
      },
    });
  const runs: TwinRuns['runs'] = [runOf(0), runOf(1)];
  const [olds, news] = asked;
  const isInBoth = (call: Call): boolean => news.has(call.id) && asksTheSame(call, news.get(call.id) as Call);
  return { runs, asksAlike: olds.size === news.size && [...olds.values()].every(isInBoth) };
}
