import type { JsonObject } from '@signalbox/conditions';
import type {
  ChatCompletionAssistantMessageParam,
  ChatCompletionMessageParam,
} from 'openai/resources/chat/completions';
import { presetOf } from './presets.ts';
import { nameOf, type Target } from './server.ts';

/** What a server attached to a reply with tool calls, and wants back with it. It is stored in the run's log. */
export type ReplyEcho = {
  /** The provider and model that it is for. Without this, it is the call's first model's. */
  from?: string;
  reasoning_content?: string;
  reasoning_details?: JsonObject[];
  /** The Responses API's output items, in order. Of a message or a call, only what the log doesn't hold elsewhere. */
  items?: JsonObject[];
};

export type EchoedMessage = ChatCompletionAssistantMessageParam & ReplyEcho;

/** Signed or encrypted reasoning means nothing to another model, and isn't that provider's to see. */
export function withOwnEchoes(messages: ChatCompletionMessageParam[], target: Target): ChatCompletionMessageParam[] {
  const { usesResponses, standInSignature } = presetOf(target.server);
  let newIds = new Map<string, string>();
  return messages.map((message, place) => {
    if (message.role === 'tool')
      return { ...message, tool_call_id: newIds.get(message.tool_call_id) ?? message.tool_call_id };
    if (message.role !== 'assistant' || !message.tool_calls) return message;
    const { from, items, ...rest } = message as EchoedMessage;
    const isOwn = from === undefined ? !target.isFallback : from === nameOf(target);
    newIds = new Map();
    if (isOwn && usesResponses && items) return { ...rest, items };
    if (isOwn && !usesResponses && !items) return rest;
    const tool_calls = message.tool_calls.map((call, position) => {
      const { extra_content: _signature, ...plain } = call as typeof call & { extra_content?: object };
      const id = portableId(place, position);
      newIds.set(call.id, id);
      return { ...plain, id, ...(position === 0 && standInSignature && { extra_content: standInSignature }) };
    });
    return { role: 'assistant', content: message.content, tool_calls };
  });
}

/** Servers refuse one another's ids. Mistral, the strictest, takes only nine letters and digits. */
export function portableId(turn: number, position: number): string {
  return `c${turn.toString(36).padStart(5, '0')}${position.toString(36).padStart(3, '0')}`;
}
