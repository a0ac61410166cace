import { isObject, type JsonObject, parseJson } from '@signalbox/conditions';
import type { AgentCall, AnswerTo, ModelMessage } from '@signalbox/engine';
import type { ChatCompletionMessageParam } from 'openai/resources/chat/completions';
import type { ToolDescription } from '../tools/tool.ts';
import type { Exchange, Prompt } from './completion.ts';
import { PassingProblem } from './errors.ts';
import { Functions } from './functions.ts';
import type { FunctionCall, Reply } from './reply.ts';

export function agentExchange(call: AgentCall, tools: ToolDescription[]): Exchange<AnswerTo<'agent'>> {
  const functions = new Functions(call, tools);
  const prompt: Prompt = {
    messages: [{ role: 'system', content: call.system }, ...call.messages.map((each) => messageOf(each, functions))],
  };
  // The API refuses an empty list of tools, and several servers call none while a format is forced.
  if (functions.offered.length > 0) prompt.tools = functions.offered;
  else if (call.fields) prompt.response_format = { type: 'json_object' };
  return { model: call.model, prompt, read: (reply) => answerOf(reply, functions, call) };
}

function messageOf(message: ModelMessage, functions: Functions): ChatCompletionMessageParam {
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.toolUseId, content: message.text };
  if (message.role === 'user' || !message.toolUses?.length) return { role: message.role, content: message.text };
  return {
    role: 'assistant',
    content: message.text || null,
    tool_calls: message.toolUses.map(({ id, tool, args }) => ({
      id,
      type: 'function',
      function: { name: functions.nameOf(tool), arguments: JSON.stringify(args) },
    })),
  };
}

/** Of several things asked at once, work comes before leaving: the model sees the results and can ask again. */
function answerOf({ text, calls }: Reply, functions: Functions, call: AgentCall): AnswerTo<'agent'> {
  const asked = calls.map((each, position) => ({
    ...functions.meaningOf(each.name),
    id: each.id || `call_${call.turn}_${position}`,
    args: argumentsOf(each),
  }));
  const [uses, delegations, [transfer], signals] = (['tool', 'delegate', 'transfer', 'signal'] as const).map((kind) =>
    asked.filter((each) => each.kind === kind),
  ) as [typeof asked, typeof asked, typeof asked, typeof asked];

  if (uses.length > 0) {
    return { toolUses: uses.map(({ id, target, args }) => ({ id, tool: target, args })), ...(text && { text }) };
  }
  if (delegations.length > 0) {
    return { delegations: delegations.map(({ target, args }) => ({ to: target, task: textIn(args, 'task') })) };
  }
  if (transfer) return { transfer: transfer.target };
  const [signal] = signals;
  if (signal) return { text: text || textIn(signal.args, 'message'), [signal.target]: true };
  if (text.trim() === '') throw new PassingProblem('The model gave an empty reply. Try again, or use another model.');
  return { text };
}

function argumentsOf(call: FunctionCall): JsonObject {
  const args = parseJson(call.arguments.trim() || '{}');
  if (isObject(args)) return args;
  throw new PassingProblem(`The model called "${call.name}" with arguments that are not a JSON object.`);
}

function textIn(args: JsonObject, name: string): string {
  const value = args[name];
  return typeof value === 'string' ? value : '';
}
