import { isObject, type JsonObject, parseJson } from '@signalbox/conditions';
import type { AgentCall, AnswerTo } from '@signalbox/engine';
import { RetryableError } from '../problem.ts';
import type { ToolDescription } from '../tools/tool.ts';
import type { Attachments } from './attachments.ts';
import type { Exchange } from './completion.ts';
import { portableId } from './echoes.ts';
import type { FunctionCall } from './function-calls.ts';
import { Functions } from './functions.ts';
import { messagesOf } from './messages.ts';
import type { Reply } from './reply.ts';
import type { Prompt } from './request.ts';

export function agentExchange(
  call: AgentCall,
  tools: ToolDescription[],
  attachments?: Attachments,
): Exchange<AnswerTo<'agent'>> {
  const functions = new Functions(call, tools);
  const prompt: Prompt = {
    messages: [{ role: 'system', content: call.system }, ...messagesOf(call.messages, functions, attachments)],
  };
  // The API refuses an empty list of tools, and several servers call none while a format is forced.
  if (functions.offered.length > 0) prompt.tools = functions.offered;
  else if (call.fields) prompt.response_format = { type: 'json_object' };
  return { prompt, spoken: call.spoken, read: (reply) => answerOf(reply, functions, call) };
}

/** Of several things asked at once, work comes before leaving: the model sees the results and can ask again. */
function answerOf({ text, calls, echo }: Reply, functions: Functions, call: AgentCall): AnswerTo<'agent'> {
  const asked = calls.map((each, position) => ({
    ...functions.meaningOf(each.name),
    id: each.id && calls.findIndex(({ id }) => id === each.id) === position ? each.id : portableId(call.turn, position),
    echo: each.extraContent && { extra_content: each.extraContent },
    args: argumentsOf(each),
  }));
  const [uses, delegations, [transfer], signals] = (['tool', 'delegate', 'transfer', 'signal'] as const).map((kind) =>
    asked.filter((each) => each.kind === kind),
  ) as [typeof asked, typeof asked, typeof asked, typeof asked];

  if (uses.length > 0) {
    const toolUses = uses.map(({ id, target, args, echo }, position) => {
      // Gemini signs only a reply's first call, which may be one that is left out here.
      const own = echo ?? (position === 0 ? asked[0]?.echo : undefined);
      return { id, tool: target, args, ...(own && { echo: own }) };
    });
    return { toolUses, ...(text && { text }), ...(Object.keys(echo).length > 0 && { echo }) };
  }
  if (delegations.length > 0) {
    const tasks = delegations.map(({ target, args }) => ({ to: target, task: textIn(args, 'task') }));
    return { delegations: tasks, ...(text && { text }) };
  }
  if (transfer) {
    const why = textIn(transfer.args, 'reason');
    return { transfer: transfer.target, ...(text && { text }), ...(why && { why }) };
  }
  const [signal] = signals;
  if (signal) return { text: text || textIn(signal.args, 'message'), [signal.target]: true };
  if (text.trim() === '') throw new RetryableError('The model gave an empty reply. Try again, or use another model.');
  return { text };
}

function argumentsOf(call: FunctionCall): JsonObject {
  const args = parseJson(call.arguments.trim() || '{}');
  if (isObject(args)) return args;
  throw new RetryableError(`The model called "${call.name}" with arguments that are not a JSON object.`);
}

function textIn(args: JsonObject, name: string): string {
  const value = args[name];
  return typeof value === 'string' ? value : '';
}
