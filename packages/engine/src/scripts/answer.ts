import type { Reply, Script, ScriptedToolUse } from '@signalbox/graph';
import type { Answer, AnswerTo, Call, CallError, CallOf, ScriptSlot } from '../calls.ts';

export interface ScriptedAnswer {
  answer: Answer;
  delayMs: number;
}

/** What stands in for a reply that the script lacks. With none, the whole call goes unanswered. */
type Substitute = (key: string) => CallError | undefined;

/** The script's answer to a call, or nothing where it has none. */
export function answerFromScript(
  script: Script,
  call: Call,
  substitute: Substitute = () => undefined,
): ScriptedAnswer | undefined {
  if (call.kind === 'review') return atOnce(reviewOf(script, call));
  if (call.kind === 'extract') return atOnce(extractionOf(script, call));
  if (call.kind === 'judge') return judgementOf(script, call, substitute);
  const reply = replyAt(script, call);
  if (reply === undefined) return atOnce(substitute(call.key));
  if (call.kind === 'tool') return toolAnswerOf(reply, call);
  if (call.kind === 'agent' && toolUsesIn(reply).length > 0) {
    const toolUses = toolUsesIn(reply).map(({ tool, args = {} }, position) => ({
      id: `${call.id}_${position}`,
      tool,
      args,
    }));
    return atOnce({ toolUses, ...remarkIn(reply) });
  }
  const answer = call.kind === 'agent' ? agentAnswerOf(reply) : choiceOf(reply);
  return { answer: answer ?? errorOf(reply, call.key, call.kind), delayMs: delayOf(reply) };
}

function replyAt({ replies = {} }: Script, { key, turn }: ScriptSlot): Reply | undefined {
  const list = Object.hasOwn(replies, key) ? replies[key] : undefined;
  return list?.[Math.min(turn, list.length - 1)];
}

function agentAnswerOf(reply: Reply): AnswerTo<'agent'> | undefined {
  if (typeof reply === 'string') return { text: reply };
  if (typeof reply === 'boolean') return undefined;
  const delegations = [reply]
    .flat()
    .flatMap((each) => ('delegate' in each ? [{ to: each.delegate, task: each.task ?? '' }] : []));
  if (delegations.length > 0) return { delegations, ...remarkIn(reply) };
  if ('transfer' in reply) return { transfer: reply.transfer, ...remarkIn(reply) };
  if (!('text' in reply) || 'error' in reply || 'tool' in reply || 'delegate' in reply) return undefined;
  return { text: reply.text, ...(reply.done && { done: true }), ...(reply.goBack && { goBack: true }) };
}

/** Of several tool uses or delegations, the first holds what was said. */
function remarkIn(reply: Reply): { text?: string } {
  const [first] = [reply].flat();
  return typeof first === 'object' && 'text' in first && first.text ? { text: first.text } : {};
}

function choiceOf(reply: Reply): AnswerTo<'choice'> | undefined {
  return typeof reply === 'object' && 'choice' in reply ? { choice: reply.choice } : undefined;
}

function toolUsesIn(reply: Reply): ScriptedToolUse[] {
  return [reply].flat().filter((each) => typeof each === 'object' && 'tool' in each);
}

function toolAnswerOf(reply: Reply, { key, usedBy }: CallOf<'tool'>): ScriptedAnswer {
  const own = usedBy ? (toolUsesIn(reply)[usedBy.position] ?? reply) : reply;
  const isResult = typeof own === 'object' && !('error' in own) && ('result' in own || 'tool' in own);
  return { answer: isResult ? { result: own.result ?? null } : errorOf(own, key, 'tool'), delayMs: delayOf(own) };
}

function judgementOf(script: Script, call: CallOf<'judge'>, substitute: Substitute): ScriptedAnswer | undefined {
  const answers: Extract<AnswerTo<'judge'>, { answers: unknown }>['answers'] = [];
  let delayMs = 0;
  for (const question of call.questions) {
    const reply = replyAt(script, question) ?? substitute(question.key);
    if (reply === undefined) return undefined;
    answers.push(typeof reply === 'boolean' ? { yes: reply } : errorOf(reply, question.key, 'judge'));
    delayMs = Math.max(delayMs, delayOf(reply));
    if (reply === true && call.firstOnly) break;
  }
  return { answer: { answers }, delayMs };
}

function extractionOf({ messages }: Script, call: CallOf<'extract'>): AnswerTo<'extract'> | undefined {
  const message = messages?.[call.message];
  if (typeof message !== 'object') return message === undefined ? undefined : { values: {} };
  const { extract = {}, error } =
    (message.at && Object.hasOwn(message.at, call.step) && message.at[call.step]) || message;
  return error === undefined ? { values: extract } : { error };
}

function reviewOf({ reviews = {} }: Script, { key, turn }: ScriptSlot): AnswerTo<'review'> | undefined {
  const scripted = Object.hasOwn(reviews, key) ? reviews[key] : undefined;
  const decision = Array.isArray(scripted) ? scripted[turn] : scripted;
  return decision && { decision };
}

const EXPECTED = {
  agent: 'what a model says: text, or an object with text, tool, transfer, delegate or error',
  tool: "a tool's reply: { result } or { error }",
  judge: 'the answer to a question: true, false or { error }',
  choice: "a route's choice: { choice } or { error }",
};

/** The error that the reply stands for, or else that it is of the wrong form. */
function errorOf(reply: Reply, key: string, kind: keyof typeof EXPECTED): CallError {
  if (typeof reply === 'object' && 'error' in reply && reply.error !== undefined) return { error: reply.error };
  return { error: `The script's reply for "${key}" should be ${EXPECTED[kind]}.` };
}

function delayOf(reply: Reply): number {
  return Math.max(...[reply].flat().map((each) => (typeof each === 'object' ? (each.delayMs ?? 0) : 0)));
}

function atOnce(answer: Answer | undefined): ScriptedAnswer | undefined {
  return answer && { answer, delayMs: 0 };
}
