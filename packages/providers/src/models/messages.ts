import type { ModelMessage } from '@signalbox/engine';
import type { FileValue } from '@signalbox/graph';
import type { ChatCompletionMessageParam } from 'openai/resources/chat/completions';
import type { Attachments } from './attachments.ts';
import type { Functions } from './functions.ts';

const OPENING: ModelMessage = { role: 'user', text: '(The conversation begins.)' };

/** An agent's messages in the API's form. */
export function messagesOf(
  messages: ModelMessage[],
  functions: Functions,
  attachments?: Attachments,
): ChatCompletionMessageParam[] {
  return alternating(messages).map((message) => {
    const parts = filesIn(message).flatMap((file) => attachments?.get(file) ?? []);
    if (parts.length === 0) return messageOf(message, functions);
    return { role: 'user', content: [...parts, { type: 'text', text: message.text }] };
  });
}

function filesIn(message: ModelMessage): FileValue[] {
  return (message.role === 'user' && message.files) || [];
}

/** Gemma's and Mistral's templates take only user, assistant, user and so on, and no user straight after a tool. */
function alternating(messages: ModelMessage[]): ModelMessage[] {
  const joined: ModelMessage[] = messages[0]?.role === 'user' ? [] : [OPENING];
  for (const message of messages) {
    const last = joined.at(-1);
    const joins = message.role === 'user' ? last?.role !== 'assistant' : message.role === last?.role;
    const files = [last ?? [], message].flat().flatMap(filesIn);
    // A tool's result can't hold files.
    if (!last || !joins || message.role === 'tool' || (last.role === 'tool' && files.length > 0)) joined.push(message);
    else {
      const text = [last.text, message.text].filter(Boolean).join('\n\n');
      joined[joined.length - 1] = {
        ...(message.role === 'user' ? last : message),
        text,
        ...(files.length > 0 && { files }),
      };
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
