import type { ModelSettings } from '@signalbox/engine';
import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions';
import type { ResponseIncludable } from 'openai/resources/responses/responses';
import { withOwnEchoes } from './echoes.ts';
import { presetOf } from './presets.ts';
import type { ModelServer, Target } from './server.ts';

/** Every request is put together in the form of Chat Completions, and takes its provider's form as it is sent. */
export type ModelRequest = ChatCompletionCreateParamsStreaming & { include?: ResponseIncludable[] };

export type Prompt = Pick<ModelRequest, 'messages' | 'tools' | 'response_format'>;

/** OpenAI's models that don't reason, and so refuse to be asked for encrypted reasoning. */
const NEVER_REASONS = /^(ft:)?(gpt-[34]|chatgpt-)|-chat\b/;

export function requestOf(target: Target, prompt: Prompt, settings: ModelSettings = {}): ModelRequest {
  const { model } = target;
  const { usesResponses, effort, takesNoFormat } = presetOf(target.server);
  return {
    model,
    messages: withOwnEchoes(prompt.messages, target),
    tools: prompt.tools,
    response_format: takesNoFormat ? undefined : prompt.response_format,
    temperature: settings.temperature,
    max_tokens: settings.maxTokens,
    reasoning_effort: effort === 'ignored' ? undefined : settings.reasoningEffort,
    stream: true,
    ...(!usesResponses && { stream_options: { include_usage: true } }),
    ...(usesResponses && prompt.tools && !NEVER_REASONS.test(model) && { include: ['reasoning.encrypted_content'] }),
  };
}

export function chatRequestOf(
  server: ModelServer,
  { max_tokens, reasoning_effort, ...rest }: ModelRequest,
): ModelRequest {
  const { lengthField = 'max_tokens', effort } = presetOf(server);
  return {
    ...rest,
    ...(max_tokens && { [lengthField]: max_tokens }),
    ...(reasoning_effort && (effort === 'nested' ? { reasoning: { effort: reasoning_effort } } : { reasoning_effort })),
  };
}

/** The settings that didn't go out as they were set. The length limit always does. */
export function ignoredIn(
  request: ModelRequest,
  { temperature, reasoningEffort }: ModelSettings = {},
): (keyof ModelSettings)[] {
  return [
    ...(temperature !== request.temperature ? (['temperature'] as const) : []),
    ...(reasoningEffort && reasoningEffort !== request.reasoning_effort ? (['reasoningEffort'] as const) : []),
  ];
}
