import type { TryPhrasings } from '@signalbox/contracts/chat';
import {
  type Answer,
  answerFromScript,
  type Call,
  type CallOf,
  type CompiledFlow,
  type OutsideEvent,
  Run,
  type RunCode,
  RunMemory,
  seedOf,
  startOfScript,
} from '@signalbox/engine';
import { converses, type Script, stepName, type Variables } from '@signalbox/graph';
import { ApiError } from '../../../platform/http/api-error.ts';

export type PromptCall = CallOf<'agent' | 'extract' | 'judge'>;
export type AskModel = (call: PromptCall) => Promise<Answer>;

/** What a run must be told to stand at the prompt, listening. Every phrasing starts from there. */
export async function leadTo(
  compiled: CompiledFlow,
  order: TryPhrasings & { env: Variables },
  ask: AskModel,
  runCode: RunCode,
): Promise<OutsideEvent[]> {
  const { step, script, input = script?.input ?? {} } = order;
  const prompt = compiled.flow.steps.find(({ id }) => id === step);
  if (!prompt || !converses(prompt)) throw new ApiError(400, `This flow has no prompt "${step}".`, { field: 'step' });
  const messages = (script?.messages ?? []).map((message) => (typeof message === 'string' ? message : message.text));
  const run = new Run(compiled);
  const memory = new RunMemory();
  const lead: OutsideEvent[] = [];
  let isAtPrompt = false;
  const env = { ...order.env, ...script?.env };
  let next: OutsideEvent | undefined = script
    ? { ...startOfScript(compiled, { ...script, input, env }), chat: true }
    : { type: 'run-started', start: step, input, env, chat: true };
  while (next) {
    lead.push(next);
    const caused = run.feed(next);
    for (const event of [next, ...caused]) memory.observe(event);
    const own = caused.filter((event) => 'step' in event && event.step === step);
    const latest = own.findLast(({ type }) => type === 'step-started' || type === 'step-finished');
    if (latest) isAtPrompt = latest.type === 'step-started';
    const call = nextCallOf(run, isAtPrompt);
    if (call?.kind === 'memory') {
      const answer = answerFromScript(script ?? {}, call)?.answer ?? memory.answer(call);
      next = { type: 'call-answered', call: call.id, answer };
    } else if (call)
      next = { type: 'call-answered', call: call.id, answer: await answerOnTheWay(call, step, script, ask, runCode) };
    else if (isAtPrompt && !run.isOver) return lead;
    else next = run.isOver ? undefined : messageOf(messages.shift());
  }
  return refuse(`This script never waits for a message at "${stepName(prompt)}".`);
}

/** A wait beside the prompt, such as for a user who never answers, is left running. */
function nextCallOf(run: Run, isAtPrompt: boolean): Call | undefined {
  const calls = run.pendingCalls();
  return calls.find(({ kind }) => kind !== 'timer') ?? (isAtPrompt ? undefined : calls[0]);
}

async function answerOnTheWay(
  call: Call,
  step: string,
  script: Script | undefined,
  ask: AskModel,
  runCode: RunCode,
): Promise<Answer> {
  const scripted = (script || call.kind === 'timer') && answerFromScript(script ?? {}, call);
  if (scripted) return scripted.answer;
  if (call.kind === 'code') return runCode(call, { seed: seedOf(call) });
  if (call.kind !== 'agent' || call.step !== step) {
    return refuse(`On the way to the prompt, the script has no reply for "${call.step}".`);
  }
  // A prompt with no greeting opens with its agent's words, which the phrasings answer. It may do nothing but speak.
  const answer = await ask({ ...call, tools: [], knowledge: [], signals: [] });
  return 'text' in answer ? { text: answer.text ?? '' } : { error: 'The agent did not speak.' };
}

function messageOf(text: string | undefined): OutsideEvent | undefined {
  return text === undefined ? undefined : { type: 'message-sent', text };
}

function refuse(message: string): never {
  throw new ApiError(422, message, { code: 'prompt-not-reached', field: 'script' });
}
