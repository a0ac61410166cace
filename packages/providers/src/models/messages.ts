import type { ModelMessage } from '@signalbox/engine';
import type { ChatCompletionMessageParam } from 'openai/resources/chat/completions';
import type { Functions } from './functions.ts';

const OPENING: ModelMessage = { role: 'user', text: '(The conversation begins.)' };

/** An agent's messages in the API's form. */
export function messagesOf(messages: ModelMessage[], functions: Functions): ChatCompletionMessageParam[] {
  return alternating(messages).map((message) => messageOf(message, functions));
}

/** Gemma's and Mistral's templates take only user, assistant, user and so on, and no user straight after a tool. */
function alternating(messages: ModelMessage[]): ModelMessage[] {
  const joined: ModelMessage[] = messages[0]?.role === 'user' ? [] : [OPENING];
  for (const message of messages) {
    const last = joined.at(-1);
    const joins = message.role === 'user' ? last?.role !== 'assistant' : message.role === last?.role;
    if (!last || !joins || message.role === 'tool') joined.push(message);
    else {
      const text = [last.text, message.text].filter(Boolean).join('\n\n');
      joined[joined.length - 1] = { ...(message.role === 'user' ? last : message), text };
    }
  }
  return joined;
}

function messageOf(message: ModelMessage, functions: Functions): ChatCompletionMessageParam {
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.toolUseId, content: message.text };
  if (message.role === 'user' || !message.toolUses?.length) return { role: message.role, content: message.text };
  return {
    ...message.echo,
    role: 'assistant',
    content: message.text || null,
    tool_calls: message.toolUses.map(({ id, tool, args, echo }) => ({
      ...echo,
      id,
      type: 'function',
      function: { name: functions.nameOf(tool), arguments: JSON.stringify(args) },
    })),
  };
}
