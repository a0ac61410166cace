import type { Reply } from '@signalbox/graph';
import type { AgentCall, AnswerTo, CallError } from '../calls.ts';
import { delayOf, errorOf, replyAt, scriptedError, toolUsesIn, undelayed } from '../scripts/replies.ts';
import { type CallDefinition, comparing } from './definition.ts';

const EXPECTED = 'what a model says: text, or an object with text, tool, transfer, delegate or error';

export const agent = {
  answerKeys: ['text', 'toolUses', 'transfer', 'delegations', 'error'],
  isParked: false,
  answerIfNotLogged: undefined,

  fromScript(call, script, missing) {
    const reply = replyAt(script, call);
    if (reply === undefined) return undelayed(missing(call.key));
    const toolUses = toolUsesIn(reply).map(({ tool, args = {} }, position) => ({
      id: `${call.id}_${position}`,
      tool,
      args,
    }));
    // The delay of a tool use is the tool's.
    if (toolUses.length > 0) return undelayed({ toolUses, ...remarkIn(reply) });
    return { answer: answerOf(reply) ?? errorOf(reply, call.key, EXPECTED), delayMs: delayOf(reply) };
  },

  toScript(call, answer, { replies }) {
    replies.set(call, 'error' in answer ? scriptedError(answer) : replyOf(answer, call.spoken));
  },

  asksTheSame: comparing(
    ({ model, settings, system, messages, tools, knowledge, handOffs, signals, fields }: AgentCall) => [
      model,
      settings,
      system,
      messages,
      tools,
      knowledge,
      handOffs,
      signals,
      fields !== undefined,
    ],
  ),
  failedQuietly: () => false,
} satisfies CallDefinition<'agent'>;

function answerOf(reply: Reply): AnswerTo<'agent'> | undefined {
  if (typeof reply === 'string') return { text: reply };
  if (typeof reply === 'boolean') return undefined;
  const delegations = [reply]
    .flat()
    .flatMap((each) => ('delegate' in each ? [{ to: each.delegate, task: each.task ?? '' }] : []));
  if (delegations.length > 0) return { delegations, ...remarkIn(reply) };
  if ('transfer' in reply) return { transfer: reply.transfer, ...remarkIn(reply) };
  if (!('text' in reply) || 'error' in reply || 'tool' in reply || 'delegate' in reply || 'act' in reply)
    return undefined;
  return { text: reply.text, ...(reply.done && { done: true }), ...(reply.goBack && { goBack: true }) };
}

/** Of several tool uses or delegations, the first holds what was said. */
function remarkIn(reply: Reply): { text?: string } {
  const [first] = [reply].flat();
  return typeof first === 'object' && 'text' in first && first.text ? { text: first.text } : {};
}

function replyOf(answer: Exclude<AnswerTo<'agent'>, CallError>, spoken: boolean): Reply {
  const remark = spoken && answer.text ? { text: answer.text } : {};
  if ('toolUses' in answer)
    return oneOrList(
      answer.toolUses.map(({ tool, args }) => ({ tool, args })),
      remark,
    );
  if ('delegations' in answer)
    return oneOrList(
      answer.delegations.map(({ to, task }) => ({ delegate: to, task })),
      remark,
    );
  if ('transfer' in answer) return { transfer: answer.transfer, ...remark };
  const { text, done, goBack } = answer;
  return done || goBack ? { text, ...(done && { done }), ...(goBack && { goBack }) } : text;
}

function oneOrList<Each>(each: Each[], remark: { text?: string }): Each | Each[] {
  const list = each.map((entry, place) => (place === 0 ? { ...entry, ...remark } : entry));
  return list.length === 1 && list[0] ? list[0] : list;
}
